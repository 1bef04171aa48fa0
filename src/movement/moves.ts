import { doubled } from '../core/arrays.js';

/** The moves out of one node, or into it: a buffer that `Movement.expand` fills again and again. */
export class Moves {
  count = 0;
  /** The other end of each move. */
  nodes: Int32Array = new Int32Array(16);
  costs: Float64Array = new Float64Array(16);
  /** The direction of travel, or NO_DIRECTION for a portal hop. */
  directions: Uint8Array = new Uint8Array(16);

  add(node: number, cost: number, direction: number): void {
    if (this.count === this.nodes.length) {
      this.nodes = doubled(this.nodes);
      this.costs = doubled(this.costs);
      this.directions = doubled(this.directions);
    }
    this.nodes[this.count] = node;
    this.costs[this.count] = cost;
    this.directions[this.count++] = direction;
  }
}
