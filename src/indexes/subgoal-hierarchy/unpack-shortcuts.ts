import type { IntList } from '../../core/arrays.js';
import { directionOf } from '../../topology/directions.js';

/*
 * Each arc of a hierarchy has a record, from which its path on the map is unpacked. A record is three integers:
 *
 *     a segment   from    to       its corner
 *     a hop       from    to       HOP
 *     a shortcut  first   second   JOIN          two records, one after the other
 *
 * The id of a record is twice its position in the list. That id plus 1 stands for the same path, reversed.
 */

export const HOP = -1;
const JOIN = -2;

/** Adds a record, and returns its id. */
export function addRecord(records: IntList, first: number, second: number, third: number): number {
  records.push(first);
  records.push(second);
  records.push(third);
  return 2 * (records.length - 3);
}

/** Adds the record of a shortcut. Two segments with at most one turn in all are merged, and so unpack faster. */
export function joinRecords(records: IntList, stride: number, first: number, second: number): number {
  const { items } = records;
  const early = items[(first >> 1) + 2];
  const late = items[(second >> 1) + 2];
  if (early < 0 || late < 0) return addRecord(records, first, second, JOIN);
  const from = items[(first >> 1) + (first & 1)];
  const to = items[(second >> 1) + 1 - (second & 1)];
  const turns = turnsAmong([from, early, items[(second >> 1) + (second & 1)], late, to], stride);
  return turns.length > 1 ? addRecord(records, first, second, JOIN) : addRecord(records, from, to, turns[0] ?? to);
}

function turnsAmong(nodes: number[], stride: number): number[] {
  const turns: number[] = [];
  for (let i = 1, heading = -1; i < nodes.length; i++) {
    const rows = Math.floor(nodes[i] / stride) - Math.floor(nodes[i - 1] / stride);
    const d = directionOf(nodes[i] - nodes[i - 1] - rows * stride, rows);
    if (d < 0) continue;
    if (heading >= 0 && d !== heading) turns.push(nodes[i - 1]);
    heading = d;
  }
  return turns;
}

/** Appends a node unless the path already ends there. */
export function appendNode(path: IntList, node: number): void {
  const last = path.items[path.length - 1];
  if (last !== node && last !== ~node) path.push(node);
}

/** Appends a hop. Links that cost nothing can form a loop that is free, so any loop of hops is cut out. */
function appendHop(path: IntList, node: number): void {
  for (let i = path.length - 1; i >= 0; i--) {
    const item = path.items[i];
    if (item === node || item === ~node) {
      path.length = i + 1;
      return;
    }
    if (item >= 0) break;
  }
  path.push(~node);
}

/** Empties `stack`, which holds records with the first on top, onto the end of a path. O(segments). */
export function unpack(records: Int32Array, stack: IntList, path: IntList): void {
  while (stack.length > 0) {
    let record = stack.items[--stack.length];
    while (records[(record >> 1) + 2] === JOIN) {
      const backwards = record & 1;
      stack.push(records[(record >> 1) + 1 - backwards] ^ backwards);
      record = records[(record >> 1) + backwards] ^ backwards;
    }
    const corner = records[(record >> 1) + 2];
    const end = records[(record >> 1) + 1 - (record & 1)];
    if (corner === HOP) appendHop(path, end);
    else {
      appendNode(path, corner);
      appendNode(path, end);
    }
  }
}
