// Merges tile layers into one cost for each cell. A wall in any layer wins; otherwise the topmost cost does.
import { listed, within } from '../../common/faults.js';
import { checkUnpackedSize } from '../../common/unpack.js';
import { type Box, type Chunk, loadDecoder, TILE_ID, type TileLayer } from './layers.js';
import { NO_COST, type TileCost } from './tile-costs.js';

/** Fixed indexes into `costs`: a wall, and a tile that has no cost of its own. */
const [WALL, OPEN] = [1, 2];

class CostRaster {
  private readonly box: Box;
  /** By cell, an index into `costs`: 0 where there is no tile. */
  private readonly painted: Uint32Array;
  private readonly costs: number[];
  private readonly indexes: Map<number, number> = new Map();

  constructor(box: Box, emptyCost: number) {
    this.box = box;
    this.painted = new Uint32Array(box.width * box.height);
    this.costs = [emptyCost, Infinity, 1];
  }

  costAt(x: number, y: number): number {
    return this.costs[this.painted[y * this.box.width + x]];
  }

  /** Paints the part of a chunk that lies on the map. */
  add(chunk: Chunk, cells: ArrayLike<number>, tileCost: TileCost): void {
    const { box, painted } = this;
    const [left, top] = [chunk.x - box.x, chunk.y - box.y];
    for (let y = Math.max(0, -top); y < Math.min(chunk.height, box.height - top); y++) {
      for (let x = Math.max(0, -left); x < Math.min(chunk.width, box.width - left); x++) {
        const id = cells[y * chunk.width + x] & TILE_ID;
        const at = (top + y) * box.width + left + x;
        if (id === 0 || painted[at] === WALL) continue;
        const cost = tileCost(id);
        if (cost === NO_COST) painted[at] ||= OPEN;
        else painted[at] = cost === Infinity ? WALL : this.indexOf(cost);
      }
    }
  }

  private indexOf(cost: number): number {
    if (!this.indexes.has(cost)) this.indexes.set(cost, this.costs.push(cost) - 1);
    return this.indexes.get(cost) as number;
  }
}

/** The cost of each cell in the box, with each layer's tiles priced by `tileCostIn`. A cell without tiles costs `emptyCost`. */
export async function paint(
  layers: readonly TileLayer[],
  box: Box,
  tileCostIn: (layer: TileLayer) => TileCost,
  emptyCost: number,
): Promise<(x: number, y: number) => number> {
  const chunks = layers.flatMap((layer) => layer.chunks);
  checkUnpackedSize(chunks.reduce((sum, { width, height }) => sum + width * height * 4, 0));
  const raster = new CostRaster(box, emptyCost);
  for (const layer of layers) {
    await within(`layer ${listed([layer.path])}`, async () => {
      const decode = await loadDecoder(layer);
      for (const chunk of layer.chunks) raster.add(chunk, await decode(chunk), tileCostIn(layer));
    });
  }
  return (x, y) => raster.costAt(x, y);
}
