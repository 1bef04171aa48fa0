import { changedRows, sameSize, type Terrain, WALL } from '../scene/terrain.js';
import { Bitmap, pixelOf } from './bitmap.js';
import { HexGround } from './hex-ground.js';
import { colourOfCost, type Palette } from './palette.js';
import { fillPath, inPlane, outlineOf, type Pen, strokePath } from './pen.js';

/** A map up to this size is drawn as rounded shapes, and a larger one as a bitmap. */
const MAX_SHAPED_CELLS = 96 * 96;

/** In cells. */
const ROUNDING = 0.24;

/** One shape for each cost but 1, in cells, built from the runs in each row. A corner is rounded where it juts out. */
function shapesOf({ rows }: Terrain): Map<number, Path2D> {
  const shapes = new Map<number, Path2D>();
  rows.forEach((row, y) => {
    for (let left = 0, right = 0; left < row.length; left = ++right) {
      const cost = row[left];
      while (row[right + 1] === cost) right++;
      if (cost === 1) continue;
      const corner = (x: number, dy: number): number => ((rows[y + dy]?.[x] ?? cost) === cost ? 0 : ROUNDING);
      const corners = [corner(left, -1), corner(right, -1), corner(right, 1), corner(left, 1)];
      const shape = shapes.get(cost) ?? new Path2D();
      shape.roundRect(left, y, right - left + 1, 1, corners);
      shapes.set(cost, shape);
    }
  });
  return shapes;
}

function drawGridLines(pen: Pen, { width, height }: Terrain): void {
  const { camera, context } = pen;
  if (camera.scale < 7) return;
  const [first, last] = camera.corners();
  context.fillStyle = pen.palette.lines;
  context.globalAlpha = Math.min(0.13, camera.scale / 130);
  for (let x = Math.max(1, first.x); x <= Math.min(width - 1, last.x); x++) {
    context.fillRect(Math.round(camera.x + x * camera.scale), camera.y, 1, height * camera.scale);
  }
  for (let y = Math.max(1, first.y); y <= Math.min(height - 1, last.y); y++) {
    context.fillRect(camera.x, Math.round(camera.y + y * camera.scale), width * camera.scale, 1);
  }
  context.globalAlpha = 1;
}

/** Draws the ground and the walls, and keeps what it can from frame to frame. */
export class TerrainLayer {
  private terrain?: Terrain;
  private palette?: Palette;
  private shapes = new Map<number, Path2D>();
  private bitmap?: Bitmap;
  private readonly hexes = new HexGround();

  draw(pen: Pen, terrain: Terrain): void {
    const { context, camera, palette } = pen;
    if (camera.hex && this.hexes.draw(pen, terrain, camera.hex)) return;
    if (terrain !== this.terrain || palette !== this.palette) this.refresh(terrain, palette);
    const outline = outlineOf(pen);
    fillPath(pen, outline, palette.ground);
    this.bitmap?.draw(pen);
    this.fillShapes(pen, (cost) => cost !== WALL);
    if (!camera.hex) drawGridLines(pen, terrain);
    this.fillShapes(pen, (cost) => cost === WALL);
    context.globalAlpha = 0.35;
    strokePath(pen, outline, { colour: palette.lines, width: 1 });
    context.globalAlpha = 1;
  }

  private fillShapes(pen: Pen, wanted: (cost: number) => boolean): void {
    inPlane(pen, () => {
      for (const [cost, shape] of this.shapes) if (wanted(cost)) fillPath(pen, shape, colourOfCost(pen.palette, cost));
    });
  }

  private refresh(terrain: Terrain, palette: Palette): void {
    const drawn = palette === this.palette && sameSize(this.terrain, terrain) ? this.terrain : undefined;
    const shaped = terrain.width * terrain.height <= MAX_SHAPED_CELLS;
    this.terrain = terrain;
    this.palette = palette;
    this.shapes = shaped ? shapesOf(terrain) : new Map();
    if (!drawn) this.bitmap = shaped ? undefined : new Bitmap(terrain);
    if (this.bitmap) paintRows(this.bitmap, terrain, changedRows(drawn, terrain), palette);
  }
}

function paintRows(bitmap: Bitmap, { rows, width }: Terrain, changed: readonly number[], palette: Palette): void {
  const known = new Map<number, number>();
  let cost = 0;
  let pixel = 0;
  for (const y of changed) {
    for (let x = 0; x < width; x++) {
      if (rows[y][x] !== cost) {
        cost = rows[y][x];
        pixel = known.get(cost) ?? pixelOf(colourOfCost(palette, cost));
        known.set(cost, pixel);
      }
      bitmap.pixels[y * width + x] = pixel;
    }
  }
  bitmap.flush(changed[0], changed.at(-1));
}
