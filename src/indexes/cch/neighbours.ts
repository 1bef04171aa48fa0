import type { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { linksBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { firstDirection } from '../../topology/directions.js';

/** Which cells a move joins, in either direction. It is a copy, so it stays as it is while the map is edited. */
export class Neighbours {
  private readonly movement: Movement;
  /** By node: the directions of its steps, out or in. */
  private readonly steps: Uint8Array;
  /** By node that has links: their other ends. */
  private readonly links: Map<number, number[]> = new Map();
  private readonly moves: Moves = new Moves();

  /** O(cells). */
  constructor(movement: Movement) {
    this.movement = movement;
    this.steps = movement.exits.slice();
    if (movement.entries === movement.exits && !movement.hasLinks) return;
    for (let node = 0; node < movement.size; node++) this.refresh(node);
  }

  /** Reads a node's moves again. False if it surely has no new neighbour. */
  refresh(node: number): boolean {
    const { movement, moves } = this;
    const before = this.steps[node];
    this.steps[node] = movement.exits[node] | movement.entries[node];
    if (!movement.isLinked(node)) return (this.steps[node] & ~before) !== 0;
    const ends = new Set<number>();
    for (let i = movement.links(node, moves); i-- > 0; ) ends.add(moves.nodes[i]);
    for (let i = linksBack(movement, node, moves); i-- > 0; ) ends.add(moves.nodes[i]);
    if (ends.size > 0) this.links.set(node, [...ends]);
    else this.links.delete(node);
    return true;
  }

  hasAny(node: number): boolean {
    return this.steps[node] !== 0 || (this.links.size > 0 && this.links.has(node));
  }

  stepCount(node: number): number {
    let count = 0;
    for (let steps = this.steps[node]; steps !== 0; steps &= steps - 1) count++;
    return count;
  }

  /** Appends a node's neighbours to a list. One that both a step and a link join comes twice. */
  append(node: number, list: IntList): void {
    const { movement } = this;
    for (let steps = this.steps[node]; steps !== 0; steps &= steps - 1) {
      list.push(node + movement.offsets[firstDirection(steps)]);
    }
    if (movement.isLinked(node)) for (const end of this.links.get(node) ?? []) list.push(end);
  }
}
