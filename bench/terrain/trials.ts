// Seeded terrain, and sequences of edits and queries on it.
import type { Point } from "gridwave";
import { type Random, seeded } from "../../bindings/cli/bench/random.js";
import type { Trial } from "../harness/suite.js";
import { type CostMap, mapOf, openCell } from "../paths/maps.js";
import { type Query, queriesOn } from "../paths/queries.js";
import type { Headings } from "../paths/walk.js";

export interface Ground {
  readonly map: CostMap;
  readonly headings: Headings;
}

export interface Edit {
  readonly at: Point;
  readonly cost: number;
}

/** Edits, which last, and then queries. */
export interface Turn {
  readonly edits: readonly Edit[];
  readonly queries: readonly Query[];
}

const WARM_UPS = 32;
const BUILDING_SIDE = 3;
export const COLONY = { framesPerSecond: 60, seconds: 10, buildingsPerSecond: 20, requests: 2000 };

/** Each cell costs 1 to 255, and a tenth of them are walls. */
export function noise(size: number): CostMap {
  const map = mapOf({ kind: "random", density: 0.1 }, size);
  const random = seeded(7);
  return { ...map, data: map.data.map((open) => open * (1 + random(255))) };
}

/** Draws turns one after another, so that each query joins cells that are open when it is asked. */
function turnsOn(start: CostMap): (edits: readonly Edit[], queries: number) => Turn {
  const map = { ...start, data: start.data.slice() };
  const random = seeded(8);
  // A small map could otherwise be built over entirely.
  const spared = map.data.findIndex((cost) => cost > 0);
  return (wanted, queries) => {
    const edits = wanted.filter(({ at }) => at.y * map.width + at.x !== spared);
    for (const { at, cost } of edits) map.data[at.y * map.width + at.x] = cost;
    const query = () => ({ from: openCell(map, random), to: openCell(map, random) });
    return { edits, queries: Array.from({ length: queries }, query) };
  };
}

export function queriesAlone(scene: Ground, count: number): Trial<Turn, Ground> {
  const { warmUps, inputs } = queriesOn(scene.map);
  const turnOf = (query: Query) => ({ edits: [], queries: [query] });
  return { scene, warmUps: warmUps.map(turnOf), inputs: inputs.slice(0, count).map(turnOf) };
}

/** Each edit makes a cell a wall, or gives it a cost of 1 to 9. */
export function editsAndQueries(scene: Ground, count: number): Trial<Turn, Ground> {
  const next = turnsOn(scene.map);
  const random = seeded(9);
  const edit = () => ({ at: { x: random(scene.map.width), y: random(scene.map.height) }, cost: random(10) });
  const warmUps = Array.from({ length: WARM_UPS }, () => next([], 1));
  return { scene, warmUps, inputs: Array.from({ length: count }, () => next([edit()], 1)) };
}

function building({ width, height }: CostMap, random: Random): Edit[] {
  const [left, top] = [random(width - BUILDING_SIDE + 1), random(height - BUILDING_SIDE + 1)];
  return Array.from({ length: BUILDING_SIDE ** 2 }, (_, cell) => ({
    at: { x: left + (cell % BUILDING_SIDE), y: top + Math.floor(cell / BUILDING_SIDE) },
    cost: 0,
  }));
}

/** A turn is a frame. Buildings and requests are spread evenly over the frames. */
export function colony(scene: Ground): Trial<Turn, Ground> {
  const { framesPerSecond, seconds, buildingsPerSecond, requests } = COLONY;
  const frames = framesPerSecond * seconds;
  const next = turnsOn(scene.map);
  const random = seeded(10);
  const shareOf = (total: number, frame: number) =>
    Math.floor((total * (frame + 1)) / frames) - Math.floor((total * frame) / frames);
  const warmUps = Array.from({ length: WARM_UPS }, () => next([], 1));
  const inputs = Array.from({ length: frames }, (_, frame) => {
    const buildings = Array.from({ length: shareOf(buildingsPerSecond * seconds, frame) }, () =>
      building(scene.map, random),
    );
    return next(buildings.flat(), shareOf(requests, frame));
  });
  return { scene, warmUps, inputs };
}
