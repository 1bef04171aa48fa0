import { listed } from '../common/faults.js';
import { wallList } from './legend.js';
import type { ReadContext } from './reader.js';

/** A map with this many different ids gets no notes, so its reader need collect no more. */
export const MAX_IDS = 65536;

/** Only so many entries get a note, since each is compared with every id. */
const MOST_NOTES = 5;

/** Notes the numbers and ranges in `walls` and `costs` that match none of a level editor's `ids`. 0 is an empty cell. */
export function noteUnusedIds(ids: ReadonlySet<number>, { options, notes }: ReadContext): void {
  if (ids.size >= MAX_IDS) return;
  const present = [...ids].filter((id) => id !== 0);
  const most = notes.length + MOST_NOTES;
  for (const entry of [...wallList(options.walls), ...Object.keys(options.costs ?? {})]) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(String(entry)) ?? [];
    if (!Number(from) || ids.has(Number(from)) || notes.length === most) continue;
    const distance = (id: number): number => Math.max(Number(from) - id, id - Number(to), 0);
    const nearest = present.reduce((best, id) => (distance(id) < distance(best) ? id : best), Infinity);
    if (distance(nearest) === 0) continue;
    const others = present.length > 0 ? `the nearest is ${nearest}` : 'the layers are empty';
    notes.push(`No cell holds ${listed([entry])}, which \`walls\` or \`costs\` names; ${others}.`);
  }
}
