import { costsOf, Terrain } from './terrain.js';

/** As many costs as four bits can tell apart. */
const PALETTE_SIZE = 16;

/**
 * A terrain that takes half a byte a cell, and has no `costs`, until it has met more than sixteen costs. It is for a
 * square unit's profile, whose movement keeps the cost of each position and so has no use for a second such array.
 */
export class PackedTerrain extends Terrain {
  private readonly palette: number[] = [];
  /** Four bits for each node, the even node's first: its index in the palette. Null once there are `costs`. */
  private indexes: Uint8Array | null = new Uint8Array((this.size + 1) >> 1);

  override costAt(node: number): number {
    const { indexes } = this;
    if (!indexes || !this.isOpen(node)) return super.costAt(node);
    return this.palette[(indexes[node >> 1] >> shiftOf(node)) & 15];
  }

  /** Makes this a plain terrain with `costs`, as a unit of one cell needs. */
  unpack(): void {
    if (!this.indexes) return;
    this.costs = costsOf(this);
    this.indexes = null;
  }

  protected override store(node: number, cost: number): void {
    const { palette } = this;
    if (this.indexes && !palette.includes(cost) && palette.push(cost) > PALETTE_SIZE) this.unpack();
    const { indexes } = this;
    if (!indexes) super.store(node, cost);
    else indexes[node >> 1] = (indexes[node >> 1] & ~(15 << shiftOf(node))) | (palette.indexOf(cost) << shiftOf(node));
  }
}

const shiftOf = (node: number): number => (node & 1) << 2;
