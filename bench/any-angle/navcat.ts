// The navigation-mesh package navcat. Its mesh is built with a voxel for each cell, so it has the same walls as the grid.
import type { Point } from "gridwave";
import * as nav from "navcat";
import type { CostMap } from "../paths/maps.js";
import type { Query } from "../paths/queries.js";

/** In voxels. The outline may not stray from the cells, and no region is too small to keep. */
const MESH = { headroom: 2, outlineError: 0.1, longestEdge: 12, leastRegion: 0, mergedRegion: 20, polygonSides: 5 };
const SNAP: nav.Vec3 = [0.1, 2, 0.1];

function meshOf({ width, height, data }: CostMap): nav.NavMesh {
  const context = nav.BuildContext.create();
  const voxels = nav.createHeightfield(width, height, [-0.5, 0, -0.5, width - 0.5, 4, height - 0.5], 1, 1);
  for (const [cell, cost] of data.entries()) {
    if (cost) nav.addHeightfieldSpan(voxels, cell % width, Math.floor(cell / width), 0, 1, nav.WALKABLE_AREA, 1);
  }
  const ground = nav.buildCompactHeightfield(context, MESH.headroom, 1, voxels);
  nav.buildDistanceField(ground);
  nav.buildRegions(context, ground, 0, MESH.leastRegion, MESH.mergedRegion);
  const flags = nav.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES;
  const outlines = nav.buildContours(context, ground, MESH.outlineError, MESH.longestEdge, flags);
  const polygons = nav.buildPolyMesh(context, outlines, MESH.polygonSides);
  polygons.flags.fill(1);

  const { vertices, polys } = nav.polyMeshToTilePolys(polygons);
  const place = { bounds: polygons.bounds, tileX: 0, tileY: 0, tileLayer: 0, cellSize: 1, cellHeight: 1 };
  const agent = { walkableHeight: MESH.headroom, walkableRadius: 0, walkableClimb: 1 };
  const mesh = nav.createNavMesh();
  Object.assign(mesh, { origin: [-0.5, 0, -0.5], tileWidth: width, tileHeight: height });
  nav.addTile(mesh, nav.buildTile({ vertices, polys, ...nav.polysToTileDetailMesh(polys), ...place, ...agent }));
  return mesh;
}

export function navcatWays(map: CostMap): (query: Query) => Point[] | undefined {
  const mesh = meshOf(map);
  return ({ from, to }) => {
    const { flags, path } = nav.findPath(mesh, [from.x, 1, from.y], [to.x, 1, to.y], SNAP, nav.DEFAULT_QUERY_FILTER);
    if (!(flags & nav.FindPathResultFlags.COMPLETE_PATH)) return undefined;
    return path.map(({ position: [x, , y] }) => ({ x, y }));
  };
}
