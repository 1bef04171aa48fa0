// The hexes that are in view, as one shape for each cost.
import type { HexLayout } from 'gridroute';
import { centreOf } from '../scene/geometry.js';
import { type Box, clampCell, type Terrain, WALL } from '../scene/terrain.js';
import { colourOfCost } from './palette.js';
import { addCell, fillPath, inPlane, type Pen } from './pen.js';

/** With more hexes than this in view, each is a few pixels wide, and a bitmap serves. */
const MAX_SHAPED_HEXES = 20_000;

export class HexGround {
  private terrain?: Terrain;
  private key = '';
  private shapes = new Map<string, Path2D>();

  /** Draws the hexes and returns true, unless too many are in view. The gaps between them stand for grid lines. */
  draw(pen: Pen, terrain: Terrain, hex: HexLayout): boolean {
    const { camera, palette } = pen;
    const [first, last] = camera.corners(1).map((cell) => clampCell(terrain, cell));
    if ((last.x - first.x + 1) * (last.y - first.y + 1) > MAX_SHAPED_HEXES) return false;
    const key = JSON.stringify([hex, first, last, camera.scale, palette.ground]);
    if (terrain !== this.terrain || key !== this.key) {
      this.terrain = terrain;
      this.key = key;
      this.build(pen, terrain, { first, last });
    }
    inPlane(pen, () => {
      for (const [colour, shape] of this.shapes) fillPath(pen, shape, colour);
    });
    return true;
  }

  private build({ camera, palette }: Pen, { rows }: Terrain, { first, last }: Box): void {
    const side = 1 - Math.min(0.08, 1.2 / camera.scale);
    const byCost = new Map<number, Path2D>();
    // Whole hexes lie under the others, and show in the gaps.
    const under = new Path2D();
    this.shapes = new Map([[`${palette.lines}40`, under]]);
    const shapeOf = (cost: number): Path2D => {
      const colour = colourOfCost(palette, cost);
      const shape = this.shapes.get(colour) ?? new Path2D();
      this.shapes.set(colour, shape);
      byCost.set(cost, shape);
      return shape;
    };
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const [cost, centre] = [rows[y][x], centreOf(camera.hex, { x, y })];
        addCell(under, camera.hex, centre, 1);
        addCell(byCost.get(cost) ?? shapeOf(cost), camera.hex, centre, cost === WALL ? 1 : side);
      }
    }
  }
}
