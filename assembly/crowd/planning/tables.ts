// Gives each unit of a plan a table of how far every cell is from the unit's goal.
import { openSteps } from "../../field/step-plane";
import { point } from "../../grid/point";
import { Span } from "../../memory/span";
import { NO_LIMIT, STRAIGHT } from "../../moves/cost";
import { Moves } from "../../moves/moves";
import { planField, Search } from "../../query/choice";
import { FieldForm, searchField } from "../../query/field-search";
import { Query } from "../../query/query";
import { Site } from "../floor";
import { Pawn } from "./pawn";

export function bytesOfTable(moves: Moves): f64 {
  return f64(moves.map.costs.length) * (planField(moves, 1, NO_LIMIT, false) & Search.BreadthFirst ? 0.25 : 4);
}

/** The low bytes of 16 values in a plane of steps. */
function lowBytes(steps: usize, isWide: bool): v128 {
  const first = isWide ? lowHalves(steps) : v128.load(steps);
  const second = isWide ? lowHalves(steps + 32) : v128.load(steps + 16);
  return i8x16.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

function lowHalves(words: usize): v128 {
  return i16x8.shuffle(v128.load(words), v128.load(words + 16), 0, 2, 4, 6, 8, 10, 12, 14);
}

function guideByRemainders(query: Query, unit: Pawn, goal: Site, bytes: i32): void {
  const map = query.terrain.map;
  const cells = map.costs.length;
  const steps = openSteps(map).address(0);
  const own = bytes === 4 ? load<i32>(steps + 4 * unit.site.number) : i32(load<i16>(steps + 2 * unit.site.number));
  if (own === 0 || own === -1) return;
  const remainders = Span.uninitialized<u32>((cells + 15) >> 4);
  for (let word = 0; word < remainders.length; word++) {
    const values = lowBytes(steps + 16 * bytes * word, bytes === 4);
    remainders[word] = i8x16.bitmask(i16x8.shl(values, 7)) | (i8x16.bitmask(i16x8.shl(values, 6)) << 16);
  }
  unit.remainders = remainders;
  unit.goal = goal;
}

function findCosts(query: Query, isSwept: bool): Span<f32> {
  const map = query.terrain.map;
  const tiles = query.searches.tiles;
  const general = query.searches.general;
  const costs = Span.uninitialized<f32>(map.costs.length);
  for (let y = 0; y < map.height; y++) {
    for (let x = 0, cell = map.cell(0, y); x < map.width; x++, cell++) {
      if (isSwept) {
        const label = tiles.labels.labelAt(point(x, y));
        costs[cell] = label < tiles.scale.ceiling ? f32(label) / f32(tiles.scale.straight) : Infinity;
      } else {
        const cost = general.labels.costOf(cell);
        costs[cell] = cost <= query.limit ? f32(cost) / f32(STRAIGHT) : Infinity;
      }
    }
  }
  if (!isSwept) general.labels.clear();
  return costs;
}

/** A unit with no way to its goal is left without one. */
export function guideTo(query: Query, unit: Pawn, goal: Site): void {
  query.leg.goals.clear();
  query.leg.goals.push(goal.at);
  const form = searchField(query, false);
  if (form <= FieldForm.WideSteps) guideByRemainders(query, unit, goal, form);
  else unit.aimByCosts(goal, findCosts(query, form === FieldForm.TileLabels));
}
