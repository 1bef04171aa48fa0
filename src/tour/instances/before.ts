import { badArgument } from '../../core/check.js';
import { GridrouteError } from '../../core/errors.js';
import type { Pair } from '../problem/problem.js';

function checkPair(pair: readonly number[], at: number, stops: number): Pair {
  if (!Array.isArray(pair) || pair.length !== 2) throw badArgument(`before[${at}]`, 'a pair [i, j] of stops', pair);
  for (const side of [0, 1]) {
    if (Number.isInteger(pair[side]) && pair[side] >= 0 && pair[side] < stops) continue;
    throw badArgument(`before[${at}][${side}]`, `the index of one of the ${stops} stops`, pair[side]);
  }
  return [pair[0], pair[1]];
}

/** Some stops that must each come before the next, the last being the first again; or null. */
function findCycle(pairs: readonly Pair[], stops: number): number[] | null {
  const later = Array.from({ length: stops }, (): number[] => []);
  for (const [first, second] of pairs) later[first].push(second);
  const onTrail = new Uint8Array(stops);
  for (let root = 0; root < stops; root++) {
    // A depth-first search that uses up each pair as it follows it.
    for (const trail = [root]; trail.length > 0; ) {
      const stop = trail[trail.length - 1];
      const next = later[stop].pop();
      onTrail[stop] = next === undefined ? 0 : 1;
      if (next === undefined) trail.pop();
      else if (onTrail[next]) return [...trail.slice(trail.indexOf(next)), next];
      else trail.push(next);
    }
  }
  return null;
}

/** Checks the option `before` and returns a copy of it. */
export function checkBefore(before: readonly (readonly number[])[] | undefined, stops: number): Pair[] {
  if (before === undefined) return [];
  if (!Array.isArray(before)) throw badArgument('before', 'a list of pairs [i, j]', before);
  const pairs = Array.from(before, (pair, at) => checkPair(pair, at, stops));
  const cycle = findCycle(pairs, stops);
  if (cycle) throw new GridrouteError('ORDER_CYCLE', `before has a cycle of stops: ${cycle.join(' → ')}`);
  return pairs;
}
