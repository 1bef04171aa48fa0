import type { Random } from '../core/random.js';

/** Puts a list in a random order, in place, and returns it. */
export function shuffle<List extends number[] | Int32Array>(list: List, random: Random): List {
  for (let i = list.length - 1; i > 0; i--) {
    const other = random.below(i + 1);
    const item = list[i];
    list[i] = list[other];
    list[other] = item;
  }
  return list;
}
