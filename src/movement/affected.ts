import type { Movement } from './movement.js';

/** Each node whose moves, out or in, may have changed since a version of the map; once, and in reading order. */
export function affectedSince(movement: Movement, version: number): number[] {
  const edits = movement.map.log.since(version);
  if (!edits || edits.length * (2 * movement.reach + 3) ** 2 > 4 * movement.size) {
    return Array.from({ length: movement.size }, (_, node) => node);
  }
  const nodes = new Set<number>();
  for (const edit of new Set(edits)) movement.forEachAffected(edit, (node) => nodes.add(node));
  return [...nodes].sort((a, b) => a - b);
}
