// The rasteriser, on every projection, against a slow test of each cell and each edge.
import fc from "fast-check";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { at } from "./editor-files.js";

const TOLERANCE = 1e-6;
const SIZE = { width: 6, height: 5, tilewidth: 16, tileheight: 8 };
const STAGGERS = ["x", "y"].flatMap((staggeraxis) =>
  ["odd", "even"].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const PROJECTIONS = [
  { orientation: "orthogonal" },
  { orientation: "isometric" },
  { orientation: "oblique", skewx: 4, skewy: -2 },
  ...STAGGERS.map((stagger) => ({ orientation: "hexagonal", hexsidelength: 4, ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: "staggered", ...stagger })),
];

const minus = (a, b) => at(a.x - b.x, a.y - b.y);
const cross = (a, b) => a.x * b.y - a.y * b.x;

function distanceToSegment(point, [a, b]) {
  const [side, arm] = [minus(b, a), minus(point, a)];
  const share = Math.min(1, Math.max(0, (arm.x * side.x + arm.y * side.y) / (side.x ** 2 + side.y ** 2) || 0));
  return Math.hypot(arm.x - share * side.x, arm.y - share * side.y);
}

function segmentsMeet(one, other) {
  const parts = ([a, b], [c, d]) => cross(minus(b, a), minus(c, a)) * cross(minus(b, a), minus(d, a)) < -1e-9;
  const touches = (ends, segment) => ends.some((end) => distanceToSegment(end, segment) <= TOLERANCE);
  return (parts(one, other) && parts(other, one)) || touches(one, other) || touches(other, one);
}

function toScreen(object, { orientation, skewx, skewy }, local) {
  const project = ({ x, y }) => {
    if (orientation === "isometric") return at(x - y + 40, (x + y) / 2);
    return orientation === "oblique" ? at(x + (y * skewx) / 8, y + (x * skewy) / 16) : at(x, y);
  };
  const pivot = project(object);
  const { x, y } = minus(project(at(object.x + local.x, object.y + local.y)), pivot);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((object.rotation * Math.PI) / 180));
  return at(pivot.x + x * cos - y * sin, pivot.y + x * sin + y * cos);
}

/** A test of whether the object meets a segment, which may be a single point. */
function slowTestOf(object, projection) {
  const { width, height, polygon, polyline } = object;
  const place = (point) => toScreen(object, projection, point);
  if (object.ellipse) {
    const centre = place(at(width / 2, height / 2));
    const [u, v] = [at(0, height / 2), at(width / 2, 0)].map((end) => minus(place(end), centre));
    const onCircle = (point) =>
      at(cross(minus(point, centre), v) / cross(u, v), cross(u, minus(point, centre)) / cross(u, v));
    return (segment) => distanceToSegment(at(0, 0), segment.map(onCircle)) <= 1 + 1e-9;
  }
  const points = (polygon ?? polyline ?? [at(0, 0), at(width, 0), at(width, height), at(0, height)]).map(place);
  if (points.every((point) => point.x === points[0].x && point.y === points[0].y)) return () => false;
  const sides = points.map((point, index) => [points.at(index - 1), point]).slice(polyline ? 1 : 0);
  const holds = ({ x, y }) =>
    sides.filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)).length % 2 === 1;
  return (segment) => sides.some((side) => segmentsMeet(side, segment)) || (!polyline && holds(segment[0]));
}

/** Whole, even pixels often put an outline exactly on a centre. */
const even = (min, max) => fc.integer({ min: min / 2, max: max / 2 }).map((half) => 2 * half);
const points = fc.array(fc.record({ x: even(-40, 40), y: even(-24, 24) }), { minLength: 2, maxLength: 6 });
const anyObject = fc
  .tuple(
    fc.record({ x: even(-16, 96), y: even(-8, 48), rotation: fc.constantFrom(0, 0, 90, 180, 45, 17, -101) }),
    fc.oneof(
      fc.record({ width: even(0, 40), height: even(0, 24) }),
      fc.record({ width: even(2, 60), height: even(2, 30), ellipse: fc.constant(true) }),
      fc.record({ polygon: points }),
      fc.record({ polyline: points }),
    ),
  )
  .map(([place, shape]) => ({ ...place, ...shape }));

/** Only cells that share a side have an edge to ask about. */
function sidesIn(grid, cells) {
  const sharesSide = (a, b) => {
    try {
      return grid.isEdgeOpen(a, b);
    } catch {
      return false;
    }
  };
  return cells.flatMap((a, index) =>
    cells
      .slice(index + 1)
      .filter((b) => sharesSide(a, b))
      .map((b) => [a, b]),
  );
}

test.each(PROJECTIONS)("shapes give the walls and edges that they meet: %j", (projection) => {
  const read = (objects) =>
    readMap(JSON.stringify({ ...SIZE, ...projection, layers: [{ type: "objectgroup", name: "Walls", objects }] }));
  const { grid: blank, centreOf } = read([]);
  const everyCell = Array.from({ length: blank.width * blank.height }, (_, i) =>
    at(i % blank.width, Math.floor(i / blank.width)),
  );
  const cells = everyCell.filter((cell) => !blank.isWall(cell));
  const sides = sidesIn(blank, cells);
  let [walls, fences] = [0, 0];
  const property = fc.property(fc.array(anyObject, { minLength: 1, maxLength: 3 }), (objects) => {
    const { grid } = read(objects);
    const tests = objects.map((object) => slowTestOf(object, projection));
    const isMet = (a, b) => tests.some((meets) => meets([centreOf(a), centreOf(b)]));
    const blocked = cells.filter((cell) => isMet(cell, cell));
    const fenced = sides.filter(([a, b]) => !blocked.includes(a) && !blocked.includes(b) && isMet(a, b));
    expect(cells.filter((cell) => grid.isWall(cell))).toEqual(blocked);
    expect(sides.filter(([a, b]) => !grid.isEdgeOpen(a, b))).toEqual(fenced);
    expect(grid.edges()).toHaveLength(fenced.length);
    walls += blocked.length;
    fences += fenced.length;
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(Math.min(walls, fences)).toBeGreaterThan(50);
});
