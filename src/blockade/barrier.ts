import type { Random } from '../core/random.js';
import type { Pricer } from './pricer.js';

/** How many suspects are tried for one barrier. More would always find the same few places. */
const SAMPLES = 6;

/** The longest barrier. Each wall of an answer takes a search to check, so one move must not add very many. */
const LONGEST = 32;

/**
 * Draws a straight line of 2 to `most` cells across the way, from wall to wall, favouring narrow places; or none.
 * It closes a wide door, where no single wall would add anything.
 */
export function drawBarrier(pricer: Pricer, most: number, random: Random): number[] {
  const { suspects, graph } = pricer;
  let shortest: number[] = [];
  for (let sample = 0; sample < SAMPLES && suspects.length > 0; sample++) {
    const cell = suspects.items[random.below(suspects.length)];
    for (const d of [0, 1, 4, 5]) {
      const line = lineThrough(
        pricer,
        cell,
        graph.offsets[d],
        shortest.length > 0 ? shortest.length - 1 : Math.min(most, LONGEST),
      );
      if (line.length > 1) shortest = line;
    }
  }
  return shortest;
}

/** The open cells in line with `cell`, if they are all blockable and no more than `most`. */
function lineThrough({ graph, blockable }: Pricer, cell: number, offset: number, most: number): number[] {
  const { open } = graph.terrain;
  const line: number[] = [];
  for (const step of [offset, -offset]) {
    for (let at = step === offset ? cell : cell + step; open[at]; at += step) {
      if (!blockable[at] || line.push(at) > most) return [];
    }
  }
  return line;
}
