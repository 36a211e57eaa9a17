// Field queries. Their points are the sources. The field is left in the outbox, for the bindings to copy and read.
import { AT_SOURCE, FieldSlot } from "../boundary";
import { writeExactPages } from "../field/exact-pages";
import { writeLabelledPages } from "../field/labelled-pages";
import { Pages } from "../field/pages";
import { writeSweptPages } from "../field/swept-pages";
import { Point } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { TileSlots } from "../grid/tile-slots";
import { Span } from "../memory/span";
import { STRAIGHT } from "../moves/cost";
import { FieldForm, searchField } from "./field-search";
import { beginQuery, Query } from "./query";

/** A copy of the costs takes the whole grid, so a field is given one only if it covers this share. */
const LEAST_SHARE_FOR_COSTS = 4;

const description = Span.uninitialized<i32>(FieldSlot.Count);

function describe(hasPages: bool, length: i32, valueBytes: i32, straight: i32, factor: i32): void {
  description[FieldSlot.HasPages] = i32(hasPages);
  description[FieldSlot.Length] = length;
  description[FieldSlot.ValueBytes] = valueBytes;
  description[FieldSlot.Straight] = straight;
  description[FieldSlot.Factor] = factor;
}

/** A path ends at a source whose own offset is its cost, even if going on would cost no more. */
function endAt(source: Point, slots: TileSlots, pages: Pages): void {
  pages.setHeading(slots.slotOf(placeOf(source)), source, AT_SOURCE, source);
}

function keepSwept(query: Query): void {
  const pages = query.searches.pages;
  const search = query.searches.tiles;
  // A plain four-way heading is easy to find later from a copy of the costs. For a large field that copy is the cheaper.
  const slots = search.labels.slots;
  const isSimple = query.moves.isPlain && !query.moves.hasDiagonals && !query.offsets.length;
  writeSweptPages(search, pages, isSimple && slots.count > slots.tileCount / LEAST_SHARE_FOR_COSTS ? 0 : 1);
  for (let index = 0; index < query.offsets.length; index++) {
    const source = query.leg.goals[index];
    if (search.labels.labelAt(source) === search.scale.ofWhole(query.offsets[index]))
      endAt(source, search.labels.slots, pages);
  }
  describe(true, pages.count, pages.valueBytes, query.searches.tiles.scale.straight, 1);
}

function keepExact(query: Query): void {
  const pages = query.searches.pages;
  writeExactPages(query.searches.tiles, query.searches.exact, query.leg.goals, query.limit, pages);
  describe(true, pages.count, pages.valueBytes, 1, 1);
}

function keepLabelled(query: Query): void {
  const search = query.searches.general;
  const pages = query.searches.pages;
  writeLabelledPages(search, query.moves, query.searches.pageSlots, pages);
  for (let index = 0; index < query.offsets.length; index++) {
    const source = query.leg.goals[index];
    const cost = search.labels.costOf(query.terrain.map.cellAt(source));
    if (cost === STRAIGHT * query.offsets[index]) endAt(source, query.searches.pageSlots, pages);
  }
  describe(true, pages.count, pages.valueBytes, 1, 1);
  search.labels.clear();
}

/** The costs from the sources if `outward`, and else to them. Any offsets follow the query. Returns a word for each FieldSlot. */
export function buildField(outward: bool, hasOffsets: bool): Span<i32> {
  const query = beginQuery();
  query.aimAt(query.points.items, 0, query.points.length);
  for (let index = 0; hasOffsets && index < query.points.length; index++) {
    const offset = query.readWord();
    if (query.terrain.map.costAt(query.points[index])) query.offsets.push(offset);
  }
  const form = searchField(query, outward);
  if (form === FieldForm.TileLabels && query.searches.tiles.scale.isCoarse) keepExact(query);
  else if (form === FieldForm.TileLabels) keepSwept(query);
  else if (form === FieldForm.CellLabels) keepLabelled(query);
  else describe(false, query.terrain.map.costs.length, form, 1, query.moves.leastCost);
  const links = query.searches.pages.links;
  description[FieldSlot.HeadingBytes] = query.searches.pages.headingBytes;
  description[FieldSlot.Links] = changetype<i32>(links.items);
  description[FieldSlot.LinkCount] = description[FieldSlot.HasPages] ? links.length >> 1 : 0;
  query.end(0);
  return description;
}
