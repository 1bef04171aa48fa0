// The objects of a Tiled map, each with what it takes from its template and its tile.
import { listed } from '../../common/faults.js';
import { asNumber, asObjects, asText, type Fields } from '../../common/json.js';
import { type Layer, TILE_ID } from './layers.js';
import { type Steps, wait } from './steps.js';
import { classOf, propertiesOf, type Tile, type Tileset, type Tilesets, type Traits } from './tilesets.js';

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

export interface MapObject extends Traits {
  name: string;
  fields: Fields;
  /** A rectangle or a tile has none. */
  shape?: (typeof SHAPES)[number];
  /** Of a tile object. `id` is the global id, which is unknown if only a template lists the tileset. */
  tile?: { id?: number; tileset?: Tileset; described?: Tile };
}

/** Makes an object from the fields and the tile that the map gives it. */
export type Template = (own: Fields, tile?: MapObject['tile']) => MapObject;

export interface TemplateSource {
  /** A template, by its path from the map's folder, if it is there. */
  template?(path: string, tilesets: Tilesets): Promise<Template | undefined>;
}

/** The objects of each layer. */
export function* readObjects(
  layers: readonly Layer[],
  tilesets: Tilesets,
  host: TemplateSource,
  notes: string[],
): Steps<Map<Layer, MapObject[]>> {
  const templates = new Map<string, Template | undefined>();
  const byLayer = new Map<Layer, MapObject[]>();
  for (const layer of layers) {
    const objects: MapObject[] = [];
    for (const fields of asObjects(layer.fields.objects, '"objects"')) {
      const source = asText(fields.template, '"template"');
      if (source && !templates.has(source)) templates.set(source, yield* wait(host.template?.(source, tilesets)));
      const id = tileIdOf(fields);
      const tile = id ? { id, tileset: tilesets.holding(id), described: tilesets.tiles.get(id) } : undefined;
      objects.push((templates.get(source) ?? objectOf)(fields, tile));
    }
    byLayer.set(layer, objects);
  }
  tilesets.noteMissing(notes);
  const missing = [...templates.keys()].filter((source) => !templates.get(source));
  if (missing.length > 0) {
    notes.push(`Objects may lack names and shapes, as these templates were not read: ${listed(missing)}.`);
  }
  return byLayer;
}

export const tileIdOf = ({ gid }: Fields): number => asNumber(gid ?? 0, '"gid"') & TILE_ID;

/** An object's own class and properties come before its tile's. */
export function objectOf(fields: Fields, tile?: MapObject['tile']): MapObject {
  return {
    name: asText(fields.name, "an object's name"),
    className: classOf(fields) || (tile?.described?.className ?? ''),
    properties: [propertiesOf(fields), ...(tile?.described?.properties ?? [])],
    fields,
    shape: SHAPES.find((shape) => fields[shape]),
    tile,
  };
}
