// Notes on entries of `walls` and `costs` that no cell holds, each with the nearest value that some cell does.
import { listed } from '../common/faults.js';
import { nearestName } from '../common/nearest.js';
import { Legend, type Value } from './legend.js';
import type { ReadContext } from './reader.js';

/** A map with this many different ids gets no notes, so its reader need collect no more. */
export const MAX_IDS = 65536;

/** Only so many entries get a note of their own, since each is compared with every value. */
const MOST_NOTES = 5;

/** The entries of a legend that match none of the values in a file. */
export function unmatchedIn(legend: Legend, values: readonly Value[]): Value[] {
  const present = new Set(values);
  const numbers = values.filter((value) => typeof value === 'number');
  const ranges = legend.ranges.filter(({ from, to }) => !numbers.some((value) => value >= from && value <= to));
  return [...[...legend.single.keys()].filter((key) => !present.has(key)), ...ranges.map(({ key }) => key)];
}

export function unmatchedNotes(entries: readonly Value[], values: readonly Value[]): string[] {
  const notes = entries.slice(0, MOST_NOTES).map((entry) => {
    const nearest = nearestValue(entry, values);
    const held = values.length > 0 ? `the map holds ${listed([...new Set(values)], 12)}` : 'the map is blank';
    const others = nearest === undefined ? held : `the nearest is ${listed([nearest])}`;
    return `No cell holds ${listed([entry])}, which \`walls\` or \`costs\` names; ${others}.`;
  });
  const rest = entries.slice(MOST_NOTES);
  return rest.length > 0 ? [...notes, `Nor does any cell hold ${listed(rest)}.`] : notes;
}

/** The same for a level editor's ids. 0 is an empty cell, and the reader has checked the entries that are names. */
export function noteUnusedIds(ids: ReadonlySet<number>, { options, notes }: ReadContext): void {
  if (ids.size >= MAX_IDS) return;
  const present = [...ids].filter((id) => id !== 0);
  const entries = unmatchedIn(new Legend(options), [0, ...present]).filter(spanOf);
  notes.push(...unmatchedNotes(entries, present));
}

/** The ends of an entry that is a number or a range. */
function spanOf(entry: Value): number[] | undefined {
  return typeof entry === 'number' ? [entry, entry] : /^(\d+)-(\d+)$/.exec(entry)?.slice(1).map(Number);
}

function nearestValue(entry: Value, values: readonly Value[]): Value | undefined {
  const numbers = values.filter((value) => typeof value === 'number');
  const span = spanOf(entry);
  if (!span || numbers.length === 0) return nearestName(String(entry), values.map(String));
  const distance = (value: number): number => Math.max(span[0] - value, value - span[1]);
  return numbers.reduce((best, value) => (distance(value) < distance(best) ? value : best));
}
