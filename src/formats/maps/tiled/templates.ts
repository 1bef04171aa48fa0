// Tiled's object templates, each a file with one object and perhaps the tileset of its tile.
import { asFields, asText, asWhole, type Fields } from '../../common/json.js';
import { pathFrom } from '../../common/paths.js';
import { type MapObject, objectOf, tileIdOf } from './objects.js';
import { runAwaiting } from './steps.js';
import type { Tilesets } from './tilesets.js';

/** The object of the template at `path`. A template numbers its tile by a tileset entry of its own. */
export async function templateObject(template: Fields, path: string, tilesets: Tilesets): Promise<MapObject> {
  const fields = asFields(template.object, "the template's object");
  if (!tileIdOf(fields)) return objectOf(fields);
  const entry = asFields(template.tileset ?? {}, "the template's tileset");
  const source = asText(entry.source, '"source"');
  const tileset = await runAwaiting(tilesets.load({ ...entry, source: source && pathFrom(path, source) }, false));
  const inTileset = tileIdOf(fields) - asWhole(entry.firstgid ?? 1, '"firstgid"');
  const id = tileset.firstId === undefined ? undefined : tileset.firstId + inTileset;
  return objectOf(fields, { id, tileset, described: tileset.tiles.get(inTileset) });
}
