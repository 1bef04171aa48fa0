/** A seeded source of test inputs, apart from the engine's own. */
export function dice(seed) {
  let state = (seed * 2654435761 + 12345) % 2147483647 || 1;
  const fraction = () => {
    state = (state * 48271) % 2147483647;
    return (state - 1) / 2147483646;
  };
  fraction();
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    between: (least, most) => least + below(most - least + 1),
    chance: (share) => fraction() < share,
    pick: (list) => list[below(list.length)],
  };
}

/** Runs a property once for each seed, and names the seed that fails. */
export function forSeeds(count, property) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      property(dice(seed), seed);
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}
