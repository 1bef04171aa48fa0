// The named objects of a Tiled map, each in the cell that holds its centre.
import type { Cell } from '../../../topology/cell.js';
import { listed } from '../../common/faults.js';
import { asFields, asNumber, asObjects, asText, type Fields, mustBe } from '../../common/json.js';
import type { References } from '../../common/references.js';
import type { Point } from '../../frame.js';
import { type Layer, TILE_ID } from './layers.js';
import type { Tilesets } from './tilesets.js';
import { parseTiledFile } from './tmx.js';

interface MapContext {
  map: Fields;
  tilesets: Tilesets;
  /** The offset of the tiles that make the grid, in pixels. */
  offset: Point;
}

/** The markers, in the map's own tile coordinates. */
export async function readMarkers(
  layers: readonly Layer[],
  mapContext: MapContext,
  references: References,
  notes: string[],
): Promise<{ name: string; cell: Cell }[]> {
  const templates = new Map<string, Fields | undefined>();
  const markers: { name: string; cell: Cell }[] = [];
  for (const layer of layers) {
    for (const own of asObjects(layer.fields.objects, '"objects"')) {
      const source = asText(own.template, '"template"');
      if (source && !templates.has(source))
        templates.set(source, await references.optional('template', source, parseTemplate));
      const object = { ...templates.get(source), ...own };
      const name = asText(object.name, "an object's name");
      if (name !== '') markers.push({ name, cell: cellOf(object, layer, mapContext) });
    }
  }
  const missing = [...templates.keys()].filter((source) => !templates.get(source));
  if (missing.length > 0)
    notes.push(`Objects may lack their names, since these templates are not there: ${listed(missing)}.`);
  return markers;
}

async function parseTemplate(data: Uint8Array | string): Promise<Fields> {
  const { name, width, height, rotation, gid } = asFields((await parseTiledFile(data)).object, "the template's object");
  // A template's gid refers to its own tileset, not the map's, so keep only the fact that the object is a tile.
  return { name, width, height, rotation, gid: gid === undefined ? undefined : 0 };
}

function tileSize(map: Fields, key: string): number {
  const size = asNumber(map[key], `"${key}"`);
  if (size > 0) return size;
  throw mustBe(`"${key}"`, 'above 0', size);
}

/** Where in its box an object's position lies, as fractions of its width and height. */
function anchorOf(gid: unknown, { alignments }: Tilesets, isometric: boolean): Point {
  if (gid === undefined) return { x: 0, y: 0 };
  const id = asNumber(gid, '"gid"') & TILE_ID;
  const stated = alignments.find(({ firstId }) => firstId <= id)?.alignment || 'unspecified';
  const alignment = stated === 'unspecified' ? (isometric ? 'bottom' : 'bottomleft') : stated;
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

function cellOf(object: Fields, layer: Layer, { map, tilesets, offset }: MapContext): Cell {
  const number = (key: string): number => asNumber(object[key] ?? 0, `"${key}" of an object`);
  const isometric = map.orientation === 'isometric';
  const [tileWidth, tileHeight] = [tileSize(map, 'tilewidth'), tileSize(map, 'tileheight')];
  // On an isometric map, positions run along the diamond's edges in units of the tile's height.
  const inTiles = (x: number, y: number): Point => ({ x: x / (isometric ? tileHeight : tileWidth), y: y / tileHeight });
  const toScreen = ({ x, y }: Point): Point =>
    isometric
      ? { x: ((x - y) * tileWidth) / 2, y: ((x + y) * tileHeight) / 2 }
      : { x: x * tileWidth, y: y * tileHeight };
  const fromScreen = (x: number, y: number): Point =>
    isometric ? { x: y / tileHeight + x / tileWidth, y: y / tileHeight - x / tileWidth } : inTiles(x, y);

  const isTile = object.gid !== undefined;
  const anchor = anchorOf(object.gid, tilesets, isometric);
  const width = number('width') || (isTile ? tileWidth : 0);
  const height = number('height') || (isTile ? tileHeight : 0);
  // A tile stands upright on an isometric map, on a diamond at its foot. Shapes lie flat.
  const down = isTile && isometric ? (1 - anchor.y) * height - tileHeight / 2 : (0.5 - anchor.y) * height;
  const centre = isTile ? { x: (0.5 - anchor.x) * width, y: down } : toScreen(inTiles(width / 2, height / 2));
  const angle = (number('rotation') * Math.PI) / 180;
  const shift = fromScreen(
    centre.x * Math.cos(angle) - centre.y * Math.sin(angle) + layer.offset.x - offset.x,
    centre.x * Math.sin(angle) + centre.y * Math.cos(angle) + layer.offset.y - offset.y,
  );
  const position = inTiles(number('x'), number('y'));
  return { x: Math.floor(position.x + shift.x + 1e-9), y: Math.floor(position.y + shift.y + 1e-9) };
}
