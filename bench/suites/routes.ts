// Routes across a map of rooms: past locked doors, and through stops in the best order.
import { distanceField, findKeyPath, findRoute, Grid, type Lock, type Point } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { TunedField } from "../baselines/field-tuned.js";
import { TunedKeySearch } from "../baselines/keys-tuned.js";
import { PaddedGrid } from "../baselines/padded-grid.js";
import { tunedBestOrder } from "../baselines/stops-tuned.js";
import type { Suite, Trial } from "../harness/suite.js";
import { type CostMap, mapOf, openCell } from "../paths/maps.js";
import type { Query } from "../paths/queries.js";
import { drawDistinct } from "../workloads.js";

const LOCKS = 6;
const STOPS = 12;
const WARM_UPS = 4;
const ROUTES = 5;
/** Beyond this side the rival's states outgrow memory, and nothing would check the answers. */
const LARGEST_DUNGEON = 4000;

interface Dungeon {
  readonly map: CostMap;
  readonly locks: readonly Lock[];
}

export const keySuite: Suite<Query, Dungeon> = {
  name: "Keys and doors",
  about:
    `One input is a four-way path across a map that ${LOCKS} locks each cut in two. A key lies just before its ` +
    "own doors (in turn), or before the first lock's (any order). The rival finds only the cost.",
  sizes: [1000],
  tables: ["memory"],
  contenders: [
    {
      name: "gridwave",
      setUp({ map, locks }) {
        const grid = Grid.fromCosts(map);
        return { solve: ({ from, to }) => findKeyPath(grid, from, to, locks)?.cost ?? Infinity };
      },
    },
    {
      name: "tuned BFS",
      setUp({ map, locks }) {
        const tuned = new TunedKeySearch(new PaddedGrid(map), locks);
        return { solve: ({ from, to }) => tuned.steps(from, to) };
      },
    },
  ],
  workloads: (size) =>
    size > LARGEST_DUNGEON
      ? []
      : [
          { name: "rooms, keys in turn", trial: () => dungeon(size, (lock) => lock) },
          { name: "rooms, keys in any order", trial: () => dungeon(size, () => 0) },
        ],
};

/** Each lock's doors are all the open cells of one column, so no way goes round. They cut the map into strips. */
function dungeon(size: number, stripOfKey: (lock: number) => number): Trial<Query, Dungeon> {
  const map = mapOf({ kind: "rooms" }, size);
  const grid = Grid.fromCosts(map);
  const random = seeded(7);
  const columns = Array.from({ length: size }, (_, x) => x);
  const openIn = (x: number) => columns.map((y) => ({ x, y })).filter((cell) => !grid.isWall(cell));
  const isOpen = (x: number) => openIn(x).length > 0;
  const [left, right] = [columns.find(isOpen) ?? 0, columns.findLast(isOpen) ?? 0];
  const [from] = openIn(left);

  const span = Math.ceil((right - left) / (LOCKS + 1));
  const doors = Array.from({ length: LOCKS }, (_, lock) => {
    // The nearby column with the fewest open cells runs along walls, and its open cells are doorways.
    const first = Math.min(left + (lock + 1) * span, right);
    const nearby = columns.slice(first, first + Math.ceil(span / 4)).map(openIn);
    return nearby.reduce((fewest, cells) => (cells.length < fewest.length ? cells : fewest));
  });
  const locks = doors.map((own, lock) => {
    const strip = stripOfKey(lock);
    const field = distanceField(grid, from, { avoid: doors.slice(strip).flat() });
    const isReached = (cell: Point) => field.at(cell) < Infinity;
    // On a tiny map a strip can be empty.
    const edge = doors[strip - 1]?.find(isReached)?.x ?? left;
    return { keys: [openCell(map, random, (cell) => cell.x >= edge && isReached(cell))], doors: own };
  });
  const nearStart = distanceField(grid, from, { avoid: doors.flat() });
  const lastDoors = doors[LOCKS - 1][0]?.x ?? right;
  const query = () => ({
    from: openCell(map, random, (cell) => nearStart.at(cell) < Infinity),
    to: openCell(map, random, ({ x }) => x >= lastDoors),
  });
  return { scene: { map, locks }, ...drawDistinct(WARM_UPS, ROUTES, query) };
}

interface Tour {
  readonly from: Point;
  readonly stops: readonly Point[];
}

export const stopSuite: Suite<Tour, CostMap> = {
  name: "Stops in the best order",
  about:
    `One input is a four-way route through ${STOPS} random stops. The rival makes a whole field for each stop, ` +
    "runs the same dynamic programme, and finds only the cost.",
  sizes: [1000],
  contenders: [
    {
      name: "gridwave",
      setUp(map) {
        const grid = Grid.fromCosts(map);
        return { solve: ({ from, stops }) => findRoute(grid, from, stops, { order: "best" })?.cost ?? Infinity };
      },
    },
    {
      name: "tuned BFS",
      setUp(map) {
        const field = new TunedField(new PaddedGrid(map));
        return { solve: ({ from, stops }) => tunedBestOrder(field, from, stops) };
      },
    },
  ],
  workloads: (size) => [{ name: "rooms", trial: () => tours(mapOf({ kind: "rooms" }, size)) }],
};

function tours(map: CostMap): Trial<Tour, CostMap> {
  const random = seeded(8);
  const cell = () => openCell(map, random);
  const tour = () => ({ from: cell(), stops: Array.from({ length: STOPS }, cell) });
  return { scene: map, ...drawDistinct(WARM_UPS, ROUTES, tour) };
}
