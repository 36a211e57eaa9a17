// Turns the coarse labels of a tile search into the pages of a field, with exact costs.
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { ExactCosts } from "../sweep/exact-costs";
import { TileSearch } from "../sweep/tile-search";
import { beginHops, settleTile, writeHops } from "./hops";
import { PAGE_CELLS, Pages } from "./pages";
import { beginReading } from "./swept-pages";

export function writeExactPage(exact: ExactCosts, limit: Cost, slot: i32, pages: Pages): void {
  const parts = exact.parts.address(PAGE_CELLS * slot);
  const values = pages.valuesOf(slot);
  for (let at = 0; at < PAGE_CELLS * sizeof<f64>(); at += 16) {
    const two = v128.load(parts + at);
    const straights = f64x2.convert_low_i32x4_s(i32x4.shuffle(two, two, 0, 2, 0, 2));
    const diagonals = f64x2.convert_low_i32x4_s(i32x4.shuffle(two, two, 1, 3, 1, 3));
    const costs = weigh(straights, f64(STRAIGHT), diagonals, f64(DIAGONAL));
    const hasWay = v128.andnot(f64x2.le(costs, f64x2.splat(f64(limit))), i64x2.shr_s(two, 63));
    v128.store(values + at, v128.bitselect(weigh(straights, 1, diagonals, Math.SQRT2), f64x2.splat(Infinity), hasWay));
  }
  for (let at = 0; at < PAGE_CELLS; at += 16) {
    const descents = v128.load(exact.descents.address(PAGE_CELLS * slot + at));
    // Counts the bits below the lowest that is set. With none, that gives 8, which is AT_SOURCE.
    const lowest = i8x16.popcnt(v128.andnot(i8x16.sub(descents, i8x16.splat(1)), descents));
    v128.store(pages.headingsOf(slot) + at, lowest);
  }
}

/** @inline */
function weigh(straights: v128, straight: f64, diagonals: v128, diagonal: f64): v128 {
  return f64x2.add(f64x2.mul(straights, f64x2.splat(straight)), f64x2.mul(diagonals, f64x2.splat(diagonal)));
}

/** Its values are the costs themselves, with Infinity where there is no way within the limit. */
export function writeExactPages(
  search: TileSearch,
  exact: ExactCosts,
  sources: List<Point>,
  limit: Cost,
  pages: Pages,
): void {
  const slots = search.labels.slots;
  pages.open(slots, sizeof<f64>(), 1);
  exact.begin();
  beginReading(search.scale);
  beginHops();
  for (let slot = 0; slot < slots.count; slot++) writeHops(search, exact, slot);
  for (let index = 0; index < sources.length; index++) exact.partsAt(sources[index]);
  for (let slot = 0; slot < slots.count; slot++) {
    settleTile(search, exact, slot);
    writeExactPage(exact, limit, slot, pages);
  }
}
