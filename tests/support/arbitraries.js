// Seeded random inputs. Sizes cluster around the edges of tiles, vectors and words.
import fc from "fast-check";

const SEED = Number(process.env.SEED ?? 20_240_229);
const SHARE_OF_RUNS = Number(process.env.SHARE_OF_RUNS ?? 1);

/** Checks `predicate` on `runs` seeded inputs, or on the share of them that the project asks for. */
export function forAll(runs, arbitrary, predicate) {
  fc.assert(
    fc.property(arbitrary, (input) => void predicate(input)),
    { seed: SEED, numRuns: Math.ceil(runs * SHARE_OF_RUNS), endOnFailure: true },
  );
}

/** A function that gives whole numbers below its argument, for inputs too large to draw cell by cell. */
export function dice(seed) {
  let state = seed | 1;
  return (sides) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((Math.imul(state, 0x2c1b3c6d) >>> 0) / 2 ** 32) * sides);
  };
}

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const seeds = fc.noBias(fc.integer());
const sides = fc.oneof(between(1, 18), between(1, 40), between(55, 67), between(110, 131));

/** Scattered walls, with bars across some maps so that detours are long. */
export function randomCosts(width, height, wallPercent, dearest, roll) {
  const data = Uint8Array.from({ length: width * height }, () => (roll(100) < wallPercent ? 0 : 1 + roll(dearest)));
  for (let bars = roll(2) * roll(12); bars > 0; bars--) {
    const [x, y, length, isUpright] = [roll(width), roll(height), roll(60), roll(2)];
    for (let along = 0; along < length && (isUpright ? y + along < height : x + along < width); along++) {
      data[y * width + x + along * (isUpright ? width : 1)] = 0;
    }
  }
  return { width, height, data };
}

/** Walls up one cell of every 2 x 2 block, which leaves corridors with forks and loops. */
function thinOut({ width, data }) {
  for (let cell = width + 1; cell < data.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x % 2 === 1 && y % 2 === 1) data[cell] = 0;
  }
}

/** A map, a die, and ways to pick its cells. */
export function maps(dearest = fc.constant(1)) {
  const wallPercent = fc.oneof(between(0, 4), between(0, 45));
  return fc.tuple(sides, sides, wallPercent, dearest, seeds).map(([width, height, percent, top, seed]) => {
    const roll = dice(seed);
    const map = randomCosts(width, height, percent, top, roll);
    if (roll(4) === 0) thinOut(map);
    return { map, roll, anyCell: () => ({ x: roll(width), y: roll(height) }) };
  });
}

export function games({ size, runners, turns, strongest = 9 }) {
  return fc.tuple(size, runners, turns, between(0, 70), seeds).map(([side, count, turns, wallPercent, seed]) => {
    const roll = dice(seed);
    const data = Uint8Array.from({ length: side * side }, () => (roll(100) < wallPercent ? 1 + roll(strongest) : 0));
    const clear = (cell) => {
      data[cell] = 0;
      return { x: cell % side, y: Math.floor(cell / side) };
    };
    const exit = roll(side * side);
    const runners = Array.from({ length: count }, () => clear((exit + 1 + roll(side * side - 1)) % (side * side)));
    return { walls: { width: side, height: side, data }, runners, exit: clear(exit), turns };
  });
}
