// What the user must know about the board as it stands: why there is no way, or what the search leaves out.
import { type Board, MOST_MARKERS } from "../model/board.js";
import { ofKind, type PlacedKind } from "../model/contents.js";
import type { AnyAngleAnswer, SearchOptions } from "../worker/protocol.js";
import type { Answers } from "./solver.js";

function remarksOnAnyAngle({ way, obstacle }: AnyAngleAnswer, { turnCost, breakWalls }: SearchOptions): string[] {
  if (!way) return [`No path at any angle: ${obstacle}.`];
  const differences = [
    ...(way.ignoresCosts ? ["ignores the costs of cells"] : []),
    ...(turnCost > 0 ? ["turns for free"] : []),
    ...(breakWalls > 0 ? ["breaks no walls"] : []),
  ];
  return differences.length > 0 ? [`The path at any angle ${new Intl.ListFormat("en-GB").format(differences)}.`] : [];
}

/** `placing` is the kind of marker that the picked tool adds. */
export function remarksOn(
  { markers, layout, origin }: Board,
  options: SearchOptions,
  { path, field }: Answers,
  placing?: PlacedKind,
): string[] {
  const count = (kind: PlacedKind): number => ofKind(markers, kind).length;
  const remarks = path?.obstacle ? [`No way: ${path.obstacle}.`] : [];
  if (path?.path?.anyAngle) remarks.push(...remarksOnAnyAngle(path.path.anyAngle, options));
  // The gaps in a map that was made for these hexagons are meant.
  if (path?.gaps.length && layout.hex !== origin.layout.hex) {
    const edges = path.gaps.map((state) => (state === "wall" ? "thin walls" : "one-way edges")).join(" and ");
    remarks.push(`A hexagon has six sides, so the ${edges} now have gaps. Draw over the gaps to close them.`);
  }
  if (placing && count(placing) >= MOST_MARKERS[placing]) {
    remarks.push(`The board takes ${MOST_MARKERS[placing]} ${placing}s. Erase one to place another.`);
  }
  if (count("stop") > 0 && count("door") > 0) {
    remarks.push("Stops are skipped while the board has doors. Erase the doors to visit them.");
  }
  if (count("stop") + count("door") > 0 && options.turnCost + options.breakWalls > 0) {
    remarks.push("Turns are free and no wall is broken while the board has stops or doors.");
  }
  if (field && path?.path?.broken.length) remarks.push("Only the path breaks walls. The heat map goes round them.");
  const portals = ofKind(markers, "portal");
  const lone = portals.find((portal) => !portals.some((other) => other !== portal && other.pair === portal.pair));
  if (lone) remarks.push(`Portal ${lone.pair} needs its other end.`);
  return remarks;
}
