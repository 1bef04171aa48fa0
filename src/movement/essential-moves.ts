import { doubled } from '../core/arrays.js';
import { firstDirection, NO_DIRECTION } from '../topology/directions.js';
import type { Movement } from './movement.js';
import { linksBack } from './movement.js';
import { Moves } from './moves.js';
import { diagonalsAreRedundant, FIRST_DIAGONAL } from './wall-effects.js';

/**
 * The moves that decide where a unit can get at all, in one direction of travel and without their costs.
 *
 * A diagonal step that needs an open cell beside it can, as a rule, be made as two straight steps through that cell, since
 * a blocked edge on either side stops the diagonal too. Such diagonals are left out. What remains does not depend
 * on the cells beside it: shutting a position removes that node and nothing else.
 */
export class EssentialMoves {
  /** After `list`: the other end of each move. */
  nodes: Int32Array = new Int32Array(16);
  /** The steps in directions below this one count. */
  readonly directionCount: number;
  /** Those directions, as bits of `exits` and `entries`. */
  readonly directionMask: number;
  protected readonly movement: Movement;
  protected readonly backward: boolean;
  protected readonly steps: Uint8Array;
  private readonly hasLinks: boolean;
  private readonly links: Moves = new Moves();

  constructor(movement: Movement, direction: 'forward' | 'backward') {
    this.movement = movement;
    this.backward = direction === 'backward';
    this.steps = this.backward ? movement.entries : movement.exits;
    this.hasLinks = movement.hasLinks;
    this.directionCount = diagonalsAreRedundant(movement) ? FIRST_DIAGONAL : 8;
    this.directionMask = (1 << this.directionCount) - 1;
  }

  /** Fills `nodes` with the moves of a node, and returns their number. */
  list(node: number): number {
    const { nodes, movement } = this;
    let count = 0;
    for (let steps = this.steps[node] & this.directionMask; steps !== 0; steps &= steps - 1) {
      nodes[count++] = node + movement.offsets[firstDirection(steps)];
    }
    return this.hasLinks && movement.isLinked(node) ? this.listLinks(node, count) : count;
  }

  /** Writes only the links of a node into `nodes`, from index `first`, and returns the index after the last. */
  listLinks(node: number, first: number): number {
    const { movement, links } = this;
    const count = this.backward ? linksBack(movement, node, links) : movement.links(node, links);
    while (this.nodes.length < first + count) this.nodes = doubled(this.nodes);
    let end = first;
    for (let i = 0; i < count; i++) {
      const d = links.directions[i];
      if (d === NO_DIRECTION || d < this.directionCount) this.nodes[end++] = links.nodes[i];
    }
    return end;
  }

  /** The counted direction whose offset leads from one node to another, or -1 if only a link could join them. */
  stepDirection(from: number, to: number): number {
    for (let d = 0; d < this.directionCount; d++) if (from + this.movement.offsets[d] === to) return d;
    return -1;
  }
}
