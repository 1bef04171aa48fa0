// Tiled's object templates, each a file with one object and perhaps the tileset of its tile.
import { asFields, asNumber, asText, asWhole, type Fields } from '../../common/json.js';
import { pathFrom } from '../../common/paths.js';
import { type MapObject, objectOf, type Template, tileIdOf } from './objects.js';
import { runAwaiting } from './steps.js';
import { classOf, type Tilesets } from './tilesets.js';

/** An object's own values come before its template's, and those before its tile's. */
export async function readTemplate(template: Fields, path: string, tilesets: Tilesets): Promise<Template> {
  const inherited = await templateObject(template, path, tilesets);
  const base = inherited.fields;
  return (own, tile = inherited.tile) => {
    const { x, y, rotation = base.rotation, polygon = base.polygon, polyline = base.polyline } = own;
    const size = (key: string): unknown => asNumber(own[key] ?? 0, `"${key}" of an object`) || base[key];
    const object = objectOf({ ...own, name: own.name || base.name, type: classOf(own) || classOf(base) }, tile);
    object.properties.splice(1, 0, inherited.properties[0]);
    const fields = { x, y, width: size('width'), height: size('height'), rotation, polygon, polyline };
    return { ...object, fields, shape: object.shape ?? inherited.shape };
  };
}

/** The object of the template at `path`. A template numbers its tile by a tileset entry of its own. */
async function templateObject(template: Fields, path: string, tilesets: Tilesets): Promise<MapObject> {
  const fields = asFields(template.object, "the template's object");
  if (!tileIdOf(fields)) return objectOf(fields);
  const entry = asFields(template.tileset ?? {}, "the template's tileset");
  const source = asText(entry.source, '"source"');
  const tileset = await runAwaiting(tilesets.load({ ...entry, source: source && pathFrom(path, source) }, false));
  const inTileset = tileIdOf(fields) - asWhole(entry.firstgid ?? 1, '"firstgid"');
  const id = tileset.firstId === undefined ? undefined : tileset.firstId + inTileset;
  return objectOf(fields, { id, tileset, described: tileset.tiles.get(inTileset) });
}
