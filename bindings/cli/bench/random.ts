// Seeded random numbers, so that every machine is timed on the same queries.

/** Gives a whole number from 0 up to, but not including, the bound. */
export type Random = (bound: number) => number;

/** Park and Miller's minimal standard generator. */
export function seeded(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  // A state of 0 would stay 0.
  let state = Math.abs(seed) % modulus || 1;
  return (bound) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}
