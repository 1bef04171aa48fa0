import { IntList } from '../../core/arrays.js';
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';

export interface Regions {
  /** By node: its region, from 1; 0 where the unit may not stand. */
  regionOf: Int32Array;
  /** The first node of each region, in order. */
  firsts: Int32Array;
}

/** Splits the positions into regions that no step or hop joins, in either direction. O(cells). */
export function* findRegions(movement: Movement): Task<Regions> {
  const { size, stand, exits, entries, offsets } = movement;
  const { from: portalsFrom, to: portalsTo } = movement.map.portals;
  const regionOf = new Int32Array(size);
  const firsts = new IntList();
  const waiting = new IntList();
  const claim = (node: number): void => {
    if (regionOf[node] || !stand[node]) return;
    regionOf[node] = firsts.length;
    waiting.push(node);
  };
  const spread = (node: number): void => {
    const steps = exits[node] | entries[node];
    for (let d = 0; steps >> d; d++) if (steps & (1 << d)) claim(node + offsets[d]);
    if (portalsFrom.size === 0) return;
    for (const { to } of portalsFrom.get(node) ?? []) claim(to);
    for (const { from } of portalsTo.get(node) ?? []) claim(from);
  };
  for (let node = 0; node < size || waiting.length > 0; yield SLICE / 4) {
    for (let left = SLICE; left > 0; left--) {
      if (waiting.length > 0) spread(waiting.items[--waiting.length]);
      else if (node < size && stand[node++] && !regionOf[node - 1]) {
        firsts.push(node - 1);
        claim(node - 1);
      }
    }
  }
  return { regionOf, firsts: firsts.items.slice(0, firsts.length) };
}
