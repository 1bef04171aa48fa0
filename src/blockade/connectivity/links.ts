import type { Portal } from '../../map/portals.js';
import type { Movement } from '../../movement/movement.js';
import { sidesMatter } from '../cheapest-path.js';

/**
 * The moves that decide where a unit can get at all, in one direction of travel.
 *
 * A diagonal step that needs an open cell beside it can always be made as two straight steps through that cell, since
 * a blocked edge on either way round stops the diagonal too. Such diagonals are left out. What remains does not depend
 * on the cells beside it: shutting a position removes that node and nothing else.
 *
 * The moves of a node have numbered slots: first the directions, then its portals.
 */
export class Links {
  /** The number of slots for steps: 4 or 8. */
  readonly directions: number;
  readonly steps: Uint8Array;
  readonly portals: Map<number, Portal[]>;
  private readonly movement: Movement;
  private readonly backward: boolean;

  constructor(movement: Movement, direction: 'forward' | 'backward') {
    this.movement = movement;
    this.backward = direction === 'backward';
    this.directions = sidesMatter(movement) ? 4 : movement.rules.moves;
    this.steps = this.backward ? movement.entries : movement.exits;
    this.portals = this.backward ? movement.map.portals.to : movement.map.portals.from;
  }

  slots(node: number): number {
    return this.portals.size === 0 ? this.directions : this.directions + (this.portals.get(node)?.length ?? 0);
  }

  /** The node that a slot leads to, or 0, a corner of the border, if that move cannot be made. */
  follow(node: number, slot: number): number {
    if (slot < this.directions) return this.steps[node] & (1 << slot) ? node + this.movement.offsets[slot] : 0;
    const { from, to } = (this.portals.get(node) as Portal[])[slot - this.directions];
    const next = this.backward ? from : to;
    return this.movement.stand[next] ? next : 0;
  }
}
