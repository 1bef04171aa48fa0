// Tile layers laid over each other. A wall in any holds; else the topmost cost does.
import { listed, within } from '../../common/faults.js';
import { checkUnpackedSize } from '../../common/unpack.js';
import { type Box, type Chunk, loadDecoder, TILE_ID, type TileLayer } from './layers.js';
import { type Rule, UNSAID } from './tile-costs.js';

const [WALL, PLAIN] = [1, 2];

class Canvas {
  private readonly box: Box;
  /** By cell, an index into `costs`: 0 where there is no tile. */
  private readonly painted: Uint32Array;
  private readonly costs: number[];
  private readonly indexes: Map<number, number> = new Map();

  constructor(box: Box, bare: number) {
    this.box = box;
    this.painted = new Uint32Array(box.width * box.height);
    this.costs = [bare, Infinity, 1];
  }

  costAt(x: number, y: number): number {
    return this.costs[this.painted[y * this.box.width + x]];
  }

  /** Paints the part of a chunk that lies on the map. */
  add(chunk: Chunk, cells: ArrayLike<number>, rule: Rule): void {
    const { box, painted } = this;
    const [left, top] = [chunk.x - box.x, chunk.y - box.y];
    for (let y = Math.max(0, -top); y < Math.min(chunk.height, box.height - top); y++) {
      for (let x = Math.max(0, -left); x < Math.min(chunk.width, box.width - left); x++) {
        const id = cells[y * chunk.width + x] & TILE_ID;
        const at = (top + y) * box.width + left + x;
        if (id === 0 || painted[at] === WALL) continue;
        const cost = rule(id);
        if (cost === UNSAID) painted[at] ||= PLAIN;
        else painted[at] = cost === Infinity ? WALL : this.indexOf(cost);
      }
    }
  }

  private indexOf(cost: number): number {
    if (!this.indexes.has(cost)) this.indexes.set(cost, this.costs.push(cost) - 1);
    return this.indexes.get(cost) as number;
  }
}

/** The cost of each cell in the box, under the rule of each layer. A cell without tiles costs `bare`. */
export async function paint(
  layers: readonly TileLayer[],
  box: Box,
  ruleOf: (layer: TileLayer) => Rule,
  bare: number,
): Promise<(x: number, y: number) => number> {
  const chunks = layers.flatMap((layer) => layer.chunks);
  checkUnpackedSize(chunks.reduce((sum, { width, height }) => sum + width * height * 4, 0));
  const canvas = new Canvas(box, bare);
  for (const layer of layers) {
    await within(`layer ${listed([layer.path])}`, async () => {
      const decode = await loadDecoder(layer);
      for (const chunk of layer.chunks) canvas.add(chunk, await decode(chunk), ruleOf(layer));
    });
  }
  return (x, y) => canvas.costAt(x, y);
}
