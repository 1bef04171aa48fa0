// What the tilesets of a Tiled map say about each tile: its class and its properties.
import { badFormat, listed, pastLimit } from '../../common/faults.js';
import { asFields, asObjects, asText, asWhole, type Fields, isFields } from '../../common/json.js';
import type { References } from '../../common/references.js';
import { MAX_REFERENCES } from '../../limits.js';
import { parseTiledFile } from './tmx.js';

export interface Tile {
  className: string;
  properties: ReadonlyMap<string, unknown>;
}

export interface Tilesets {
  /** By global id, the tiles that are described. */
  tiles: Map<number, Tile>;
  /** Where each tileset starts, and the point by which its tiles are placed as objects; the last one first. */
  alignments: { firstId: number; alignment: string }[];
}

/** An external tileset that is not there is an error if it is `needed`, and otherwise a note. */
export async function loadTilesets(
  map: Fields,
  references: References,
  needed: boolean,
  notes: string[],
): Promise<Tilesets> {
  const entries = asObjects(map.tilesets, '"tilesets"')
    .map((entry) => ({ entry, firstId: asWhole(entry.firstgid ?? 1, '"firstgid"') }))
    .sort((a, b) => a.firstId - b.firstId);
  if (entries.length > MAX_REFERENCES) throw pastLimit('the map', MAX_REFERENCES, 'tilesets');
  const tilesets: Tilesets = { tiles: new Map(), alignments: [] };
  const missing: string[] = [];
  for (const [index, { entry, firstId }] of entries.entries()) {
    const source = asText(entry.source, '"source"');
    // A path that starts with a colon is one of the tilesets built into the editor.
    const isExternal = source !== '' && !/^(qrc)?:/.test(source);
    const fields = isExternal
      ? await references[needed ? 'required' : 'optional']('tileset', source, parseTileset)
      : entry;
    if (!fields) missing.push(source);
    tilesets.alignments.push({ firstId, alignment: asText(fields?.objectalignment, '"objectalignment"') });
    const end = entries[index + 1]?.firstId ?? Infinity;
    for (const [id, tile] of tilesIn(fields ?? {})) if (firstId + id < end) tilesets.tiles.set(firstId + id, tile);
  }
  tilesets.alignments.reverse();
  if (missing.length > 0) notes.push(`Did without tilesets that are not there: ${listed(missing)}.`);
  return tilesets;
}

async function parseTileset(data: Uint8Array | string): Promise<Fields> {
  const fields = await parseTiledFile(data);
  if ((fields.type ?? 'tileset') !== 'tileset') throw badFormat('this is not a Tiled tileset');
  return fields;
}

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function tilesIn({ tiles, tileproperties }: Fields): [number, Tile][] {
  const described: Fields[] =
    isFields(tiles) || isFields(tileproperties) ? oldTiles(tiles, tileproperties) : asObjects(tiles, '"tiles"');
  return described.map((tile) => [
    asWhole(tile.id, "a tile's id"),
    { className: asText(tile.type ?? tile.class, "a tile's class"), properties: propertiesIn(tile.properties) },
  ]);
}

function oldTiles(tiles: unknown, properties: unknown): Fields[] {
  const [byId, propertiesById] = [asFields(tiles ?? {}, '"tiles"'), asFields(properties ?? {}, '"tileproperties"')];
  const ids = Object.keys({ ...byId, ...propertiesById });
  return ids.map((id) => ({ ...asFields(byId[id] ?? {}, 'a tile'), id, properties: propertiesById[id] }));
}

function propertiesIn(properties: unknown): Map<string, unknown> {
  if (isFields(properties)) return new Map(Object.entries(properties));
  return new Map(
    asObjects(properties, '"properties"').map(({ name, value }) => [asText(name, "a property's name"), value]),
  );
}
