// The objects of a Tiled map, each with what it takes from its template and its tile.
import { listed } from '../../common/faults.js';
import { asFields, asNumber, asObjects, asText, asWhole, type Fields } from '../../common/json.js';
import { pathFrom } from '../../common/paths.js';
import { type Host, type Steps, wait } from './host.js';
import { type Layer, TILE_ID } from './layers.js';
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

/** The objects of each layer. */
export function* readObjects(
  layers: readonly Layer[],
  tilesets: Tilesets,
  host: Host,
  notes: string[],
): Steps<Map<Layer, MapObject[]>> {
  const templates = new Map<string, MapObject | undefined>();
  const byLayer = new Map<Layer, MapObject[]>();
  for (const layer of layers) {
    const objects: MapObject[] = [];
    for (const fields of asObjects(layer.fields.objects, '"objects"')) {
      const source = asText(fields.template, '"template"');
      if (source && !templates.has(source)) templates.set(source, yield* loadTemplate(source, tilesets, host));
      const id = tileIdOf(fields);
      const tile = id ? { id, tileset: tilesets.holding(id), described: tilesets.tiles.get(id) } : undefined;
      objects.push(objectOf(fields, tile, templates.get(source)));
    }
    byLayer.set(layer, objects);
  }
  tilesets.noteMissing(notes);
  const missing = [...templates.keys()].filter((source) => !templates.get(source));
  if (missing.length > 0) {
    notes.push(`Objects may lack their names and shapes, since these templates are not there: ${listed(missing)}.`);
  }
  return byLayer;
}

const tileIdOf = ({ gid }: Fields): number => asNumber(gid ?? 0, '"gid"') & TILE_ID;

/** A template numbers its tile by a tileset entry of its own. */
function* loadTemplate(source: string, tilesets: Tilesets, host: Host): Steps<MapObject | undefined> {
  const path = pathFrom('', source);
  const template = yield* wait(host.file('template', path, false));
  if (!template) return undefined;
  const fields = template.object as Fields;
  if (!tileIdOf(fields)) return objectOf(fields);
  const entry = asFields(template.tileset ?? {}, "the template's tileset");
  const tileset = yield* tilesets.load(entry, path, false);
  const inTileset = tileIdOf(fields) - asWhole(entry.firstgid ?? 1, '"firstgid"');
  const id = tileset.firstId === undefined ? undefined : tileset.firstId + inTileset;
  return objectOf(fields, { id, tileset, described: tileset.tiles.get(inTileset) });
}

/** An object's own values come before its template's, and those before its tile's. */
function objectOf(own: Fields, ownTile?: MapObject['tile'], template?: MapObject): MapObject {
  const base = template?.fields ?? {};
  const tile = ownTile ?? template?.tile;
  const { x, y, rotation = base.rotation, polygon = base.polygon, polyline = base.polyline } = own;
  const size = (key: string): number => asNumber(own[key] ?? 0, `"${key}" of an object`) || Number(base[key] ?? 0);
  return {
    name: asText(own.name, "an object's name") || (template?.name ?? ''),
    className: classOf(own) || classOf(base) || (tile?.described?.className ?? ''),
    properties: [
      propertiesOf(own),
      ...(template?.properties.slice(0, 1) ?? []),
      ...(tile?.described?.properties ?? []),
    ],
    fields: { x, y, width: size('width'), height: size('height'), rotation, polygon, polyline, type: classOf(own) },
    shape: SHAPES.find((shape) => own[shape]) ?? template?.shape,
    tile,
  };
}
