// Where Tiled draws the tiles and objects of each orientation, and how the grid lies on that picture.
import { GridrouteError, show } from '../../../core/errors.js';
import { checkSize } from '../../../map/terrain.js';
import type { Cell } from '../../../topology/cell.js';
import type { HexLayout } from '../../../topology/hexes.js';
import { badFormat } from '../../common/faults.js';
import { asNumber, asText, asWhole, type Fields, mustBe } from '../../common/json.js';
import type { Point } from '../../frame.js';
import { cellAt, centreOf, inRows, moved } from '../../pixels.js';
import type { PixelLayout } from '../../types.js';
import { ALMOST } from '../offsets.js';
import { type Box, boxAround, isInfinite, type Layer } from './layers.js';

export interface Projection {
  orientation: string;
  tileWidth: number;
  tileHeight: number;
  /** Tiled's own tiles. Those of a staggered map are hexes whose sides have no length. */
  tiles: PixelLayout;
  /** Where the objects' origin is drawn, and a step of 1 in their x and in their y. */
  objects: { origin: Point; x: Point; y: Point };
}

export const xy = (x: number, y: number): Point => ({ x, y });

export function projectionOf(map: Fields): Projection {
  const orientation = asText(map.orientation ?? 'orthogonal', '"orientation"');
  const number = (key: string): number => asNumber(map[key] ?? 0, `"${key}"`);
  // A map without a tile size still has cells, though it has no pixels.
  const [width, height] = hasTileSize(map) ? [number('tilewidth'), number('tileheight')] : [2, 2];
  const parallelograms = (corner: Point, column: Point, row: Point, unit: number): Projection => ({
    orientation,
    tileWidth: width,
    tileHeight: height,
    tiles: { origin: moved(corner, moved(column, row), 0.5), column, row },
    objects: { origin: corner, x: xy(column.x / unit, column.y / unit), y: xy(row.x / height, row.y / height) },
  });
  const square = parallelograms(xy(0, 0), xy(width, 0), xy(0, height), width);
  switch (orientation) {
    case 'orthogonal':
      return square;
    case 'isometric': {
      // Objects' places run along the diamond's edges, in units of the tile's height.
      const top = xy(Math.floor((number('height') * width) / 2), 0);
      return parallelograms(top, xy(width / 2, height / 2), xy(-width / 2, height / 2), height);
    }
    case 'oblique': {
      const [x, y] = [number('skewx'), number('skewy')];
      if (x * y === width * height) throw badFormat('"skewx" and "skewy" flatten the tiles to a line');
      const overhang = (skew: number, count: string): number =>
        skew < 0 && !isInfinite(map) ? -skew * number(count) : 0;
      return parallelograms(xy(overhang(x, 'height'), overhang(y, 'width')), xy(width, y), xy(x, height), width);
    }
    case 'staggered':
    case 'hexagonal': {
      const side = orientation === 'hexagonal' ? asWhole(map.hexsidelength ?? 0, '"hexsidelength"') : 0;
      return { ...square, tiles: hexes(map, width, height, side) };
    }
  }
  throw new GridrouteError('UNSUPPORTED', `Tiled has no orientation called ${show(orientation)}`);
}

export const hasTileSize = ({ tilewidth, tileheight }: Fields): boolean =>
  [tilewidth, tileheight].every((size) => (typeof size === 'number' || typeof size === 'string') && +size > 0);

function hexes(map: Fields, width: number, height: number, hexSide: number): PixelLayout {
  const [axis, index] = [map.staggeraxis || 'y', map.staggerindex || 'odd'];
  if (axis !== 'x' && axis !== 'y') throw mustBe('"staggeraxis"', '"x" or "y"', axis);
  if (index !== 'odd' && index !== 'even') throw mustBe('"staggerindex"', '"odd" or "even"', index);
  const [along, across] = axis === 'y' ? [width, height] : [height, width];
  // Tiled rounds both halves down to whole pixels.
  const [half, tip] = [Math.trunc(along / 2), Math.trunc((across - hexSide) / 2)];
  const [pitch, middle] = [tip + hexSide, tip + hexSide / 2];
  if (half < 1 || pitch < 1) throw badFormat('the tiles are too small to be staggered');
  return axis === 'y'
    ? { origin: xy(half, middle), column: xy(2 * half, 0), row: xy(0, pitch), hex: `${index}-r`, hexSide }
    : { origin: xy(middle, half), column: xy(pitch, 0), row: xy(0, 2 * half), hex: `${index}-q`, hexSide };
}

/** The grid on the picture. */
export interface Placement {
  width: number;
  height: number;
  pixels: PixelLayout;
  /** Tiled's numbers for cell (0, 0). A staggered map has none, since its cells are numbered along other axes. */
  corner?: Cell;
  /** The cell in which a tile of a layer is drawn. */
  cellOf(layer: Layer, tile: Cell): Cell;
  /** False in the corners that a staggered map leaves empty. */
  isOnMap(cell: Cell): boolean;
}

/** Lays a grid over the map, at `offset` pixels. On an infinite map it grows to hold the `used` layers' offsets. */
export function placeGrid(
  map: Fields,
  { orientation, tiles }: Projection,
  layers: readonly Layer[],
  used: readonly Layer[],
  offset: Point,
): Placement {
  const chunks = isInfinite(map) ? layers.flatMap((layer) => layer.chunks) : [];
  const extent =
    chunks.length > 0
      ? boxAround(chunks)
      : { x: 0, y: 0, width: asWhole(map.width, '"width"'), height: asWhole(map.height, '"height"') };
  const check = (box: Box): void =>
    checkSize(Math.min(box.width, Number.MAX_VALUE), Math.min(box.height, Number.MAX_VALUE));
  check(extent);
  const staggered = orientation === 'staggered';
  const cells = staggered ? diamonds(tiles) : tiles;
  const drawnIn = (at: Point, tile: Cell): Cell =>
    cellAt(cells, moved(centreOf(tiles, tile), moved(at, offset, -1), ALMOST));
  const boxOf = (box: Box, at: Point): Box =>
    boxAround(cornerTiles(box).map((tile) => ({ ...drawnIn(at, tile), width: 1, height: 1 })));
  const offsetChunks = (chunks.length > 0 ? used : [])
    .filter((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)
    .flatMap((layer) => layer.chunks.map((chunk) => boxOf(chunk, layer.offset)));
  const box = boxAround([staggered ? boxOf(extent, offset) : extent, ...offsetChunks]);
  check(box);
  const pixels = { ...cells, origin: moved(moved(moved(cells.origin, offset), cells.column, box.x), cells.row, box.y) };
  // If the grid starts on an odd line, its odd lines are Tiled's even ones.
  if (cells.hex && (inRows(cells) ? box.y : box.x) & 1) {
    pixels.hex = cells.hex.replace(/odd|even/, (word) => (word === 'odd' ? 'even' : 'odd')) as HexLayout;
  }
  return {
    width: box.width,
    height: box.height,
    pixels,
    corner: staggered ? undefined : box,
    cellOf: (layer, tile) => moved(drawnIn(layer.offset, tile), box, -1),
    isOnMap(cell) {
      const { x, y } = moved(cellAt(tiles, centreOf(cells, moved(cell, box))), extent, -1);
      return x >= 0 && y >= 0 && x < extent.width && y < extent.height;
    },
  };
}

/** The diamonds of a staggered map, numbered as on an isometric one, so that they border each other as squares do. */
function diamonds(tiles: PixelLayout): PixelLayout {
  const { x, y } = inRows(tiles) ? xy(tiles.column.x / 2, tiles.row.y) : xy(tiles.column.x, tiles.row.y / 2);
  return { origin: centreOf(tiles, xy(0, 0)), column: xy(x, y), row: xy(-x, y) };
}

/** The two by two tiles in each corner of a box: where lines are shifted, the second line may reach the farthest. */
function cornerTiles({ x, y, width, height }: Box): Cell[] {
  const ends = (size: number): number[] => [0, 1, size - 2, size - 1].filter((at) => at >= 0 && at < size);
  return ends(width).flatMap((right) => ends(height).map((down) => xy(x + right, y + down)));
}
