// Merges layers into one cost for each cell. A wall holds unless a bridge lies above it; otherwise the topmost cost does.
import type { Cell } from '../../../topology/cell.js';
import type { Placement } from './geometry.js';
import { type Chunk, type Layer, TILE_ID } from './layers.js';
import type { Effect } from './tile-costs.js';

/** Fixed indexes into `costs`: a wall, and a tile that has no cost of its own. */
const [WALL, OPEN] = [1, 2];

export class CostRaster {
  private readonly placement: Placement;
  /** By cell, an index into `costs`: 0 where there is no tile. */
  private readonly painted: Uint32Array;
  private readonly costs: number[];
  private readonly indexes: Map<number, number> = new Map();

  constructor(placement: Placement, emptyCost: number) {
    this.placement = placement;
    this.painted = new Uint32Array(placement.width * placement.height);
    this.costs = [emptyCost, Infinity, 1];
  }

  costAt(x: number, y: number): number {
    const { width, corner, isOnMap } = this.placement;
    return corner || isOnMap({ x, y }) ? this.costs[this.painted[y * width + x]] : Infinity;
  }

  /** Paints a cell, if it lies on the grid. */
  add(x: number, y: number, { cost, opens }: Effect): void {
    const { painted, placement } = this;
    if (!(x >= 0 && y >= 0 && x < placement.width && y < placement.height)) return;
    const at = y * placement.width + x;
    if (painted[at] === WALL && !opens) return;
    if (cost === undefined) painted[at] ||= OPEN;
    else painted[at] = cost === Infinity ? WALL : this.indexOf(cost);
  }

  addChunk(layer: Layer, chunk: Chunk, ids: ArrayLike<number>, effectOf: (id: number) => Effect): void {
    const { cellOf, corner, pixels } = this.placement;
    const cellAt = (x: number, y: number): Cell => cellOf(layer, { x: chunk.x + x, y: chunk.y + y });
    // An offset moves all squares alike, but may move the shifted lines of hexes otherwise than the plain ones.
    const [start, next] = [cellAt(0, 0), cellAt(1, 1)];
    const isRigid = corner && (!pixels.hex || (next.x === start.x + 1 && next.y === start.y + 1));
    for (let y = 0; y < chunk.height; y++) {
      for (let x = 0; x < chunk.width; x++) {
        const id = ids[y * chunk.width + x] & TILE_ID;
        if (id === 0) continue;
        if (isRigid) this.add(start.x + x, start.y + y, effectOf(id));
        else {
          const cell = cellAt(x, y);
          this.add(cell.x, cell.y, effectOf(id));
        }
      }
    }
  }

  private indexOf(cost: number): number {
    if (!this.indexes.has(cost)) this.indexes.set(cost, this.costs.push(cost) - 1);
    return this.indexes.get(cost) as number;
  }
}
