import type { IntList } from '../../core/arrays.js';
import { directionOf } from '../../topology/directions.js';

/*
 * What each arc of a hierarchy stands for on the map. A piece is three integers:
 *
 *     a leg       from    to       its corner
 *     a hop       from    to       HOP
 *     a shortcut  first   second   JOIN          two pieces, one after the other
 *
 * A piece is named by twice its position in the list; one more names the same piece walked backwards.
 */

export const HOP = -1;
const JOIN = -2;

/** Adds a piece, and returns its name. */
export function addPiece(pieces: IntList, first: number, second: number, third: number): number {
  pieces.push(first);
  pieces.push(second);
  pieces.push(third);
  return 2 * (pieces.length - 3);
}

/** Adds the piece that is one after another. Two legs with one turn in all become one leg, which is quicker to unpack. */
export function joinPieces(pieces: IntList, stride: number, first: number, second: number): number {
  const { items } = pieces;
  const early = items[(first >> 1) + 2];
  const late = items[(second >> 1) + 2];
  if (early < 0 || late < 0) return addPiece(pieces, first, second, JOIN);
  const from = items[(first >> 1) + (first & 1)];
  const to = items[(second >> 1) + 1 - (second & 1)];
  const turns = turnsAmong([from, early, items[(second >> 1) + (second & 1)], late, to], stride);
  return turns.length > 1 ? addPiece(pieces, first, second, JOIN) : addPiece(pieces, from, to, turns[0] ?? to);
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

/** Appends a node unless the route is there already. */
export function walkTo(route: IntList, node: number): void {
  const last = route.items[route.length - 1];
  if (last !== node && last !== ~node) route.push(node);
}

/** Appends a hop. Portals that cost nothing can make a loop of hops as cheap as none, and such a loop is cut out. */
function hopTo(route: IntList, node: number): void {
  for (let i = route.length - 1; i >= 0; i--) {
    const item = route.items[i];
    if (item === node || item === ~node) {
      route.length = i + 1;
      return;
    }
    if (item >= 0) break;
  }
  route.push(~node);
}

/** Empties `stack`, which holds pieces with the first on top, onto the end of a route. O(legs). */
export function unpack(pieces: Int32Array, stack: IntList, route: IntList): void {
  while (stack.length > 0) {
    let piece = stack.items[--stack.length];
    while (pieces[(piece >> 1) + 2] === JOIN) {
      const backwards = piece & 1;
      stack.push(pieces[(piece >> 1) + 1 - backwards] ^ backwards);
      piece = pieces[(piece >> 1) + backwards] ^ backwards;
    }
    const corner = pieces[(piece >> 1) + 2];
    const end = pieces[(piece >> 1) + 1 - (piece & 1)];
    if (corner === HOP) hopTo(route, end);
    else {
      walkTo(route, corner);
      walkTo(route, end);
    }
  }
}
