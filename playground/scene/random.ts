/** Returns a whole number from 0 up to, but not including, its argument. */
type Random = (sides: number) => number;

/** A seeded linear congruential generator, so that an example looks the same on every visit. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}
