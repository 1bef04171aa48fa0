import { NO_DIRECTION } from './directions.js';
import type { Topology } from './topology.js';

/**
 * The two cells that a diagonal step passes between. A step from one of them to the other crosses it.
 *
 *     from  one
 *         ╳
 *    other  to
 */
export class CrossedDiagonal {
  one = 0;
  other = 0;
  private readonly topology: Topology;
  private readonly possible: boolean;

  constructor(topology: Topology) {
    this.topology = topology;
    this.possible = topology.directions === 8 && topology.hexes === null;
  }

  /** Sets `one` and `other` and returns true, if a move is diagonal. Give its direction if that is known. */
  find(from: number, to: number, direction: number = NO_DIRECTION): boolean {
    if (!this.possible || direction < 4 || from === to) return false;
    const { topology } = this;
    const d = direction === NO_DIRECTION ? topology.directionTo(from, to) : direction;
    if (d < 4) return false;
    const plain = from + topology.offsets[d] === to;
    this.one = plain ? from + topology.offsets[d & 3] : topology.neighbour(from, d & 3);
    this.other = plain ? from + topology.offsets[(d + 1) & 3] : topology.neighbour(from, (d + 1) & 3);
    return true;
  }
}
