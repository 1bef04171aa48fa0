// What the tilesets of a Tiled map say about each tile: its class, its properties, and how it is drawn as an object.
import { listed, pastLimit } from '../../common/faults.js';
import { asFields, asObjects, asText, asWhole, type Fields, isFields } from '../../common/json.js';
import { MAX_REFERENCES } from '../../limits.js';
import { type Steps, wait } from './steps.js';

export type Properties = ReadonlyMap<string, unknown>;

/** What the options can ask about a tile or an object. */
export interface Traits {
  className: string;
  /** The first of these that has a property decides it. */
  properties: Properties[];
}

export interface Tile extends Traits {
  fields: Fields;
}

export interface Tileset {
  fields: Fields;
  /** By id in the tileset, the tiles that are described. */
  tiles: Map<number, Tile>;
  /** The global id of its first tile, if the map lists this tileset. */
  firstId?: number;
}

export interface TilesetSource {
  /** A parsed tileset, by its path from the map's folder. A missing one is an error if it is `needed`. */
  tileset(path: string, needed: boolean): Fields | undefined | Promise<Fields | undefined>;
}

/** Members of a class property are not looked for under a longer name than this. */
const MAX_NAME_LENGTH = 256;

export class Tilesets {
  /** By global id, the tiles that are described. */
  readonly tiles: Map<number, Tile> = new Map();
  /** The map's tilesets, the last one first. */
  private readonly listed: (Tileset & { firstId: number })[] = [];
  private readonly byPath: Map<string, Tileset> = new Map();
  private readonly missing: string[] = [];
  private readonly host: TilesetSource;

  constructor(host: TilesetSource) {
    this.host = host;
  }

  /** Loads the map's own tilesets. An external one that is not there is an error if it is `needed`. */
  *loadListed(map: Fields, needed: boolean): Steps<void> {
    const entries = asObjects(map.tilesets, '"tilesets"')
      .map((entry) => ({ entry, firstId: asWhole(entry.firstgid ?? 1, '"firstgid"') }))
      .sort((a, b) => a.firstId - b.firstId);
    if (entries.length > MAX_REFERENCES) throw pastLimit('the map', MAX_REFERENCES, 'tilesets');
    for (const [index, { entry, firstId }] of entries.entries()) {
      const tileset = yield* this.load(entry, needed);
      tileset.firstId ??= firstId;
      this.listed.unshift({ ...tileset, firstId });
      const end = entries[index + 1]?.firstId ?? Infinity;
      for (const [id, tile] of tileset.tiles) if (firstId + id < end) this.tiles.set(firstId + id, tile);
    }
  }

  /** The tileset that an entry holds or names. Each file is loaded once. */
  *load(entry: Fields, needed: boolean): Steps<Tileset> {
    const source = asText(entry.source, '"source"');
    // A path that starts with a colon is one of the tilesets built into the editor.
    if (source === '' || /^(qrc)?:/.test(source)) return { fields: entry, tiles: tilesIn(entry) };
    let tileset = this.byPath.get(source);
    if (!tileset) {
      const fields = yield* wait(this.host.tileset(source, needed));
      if (!fields) this.missing.push(source);
      tileset = { fields: fields ?? {}, tiles: tilesIn(fields ?? {}) };
      this.byPath.set(source, tileset);
    }
    return tileset;
  }

  holding(id: number): Tileset | undefined {
    return this.listed.find(({ firstId }) => firstId <= id);
  }

  noteMissing(notes: string[]): void {
    if (this.missing.length > 0) notes.push(`Did without tilesets that are not there: ${listed(this.missing)}.`);
  }
}

/** Tiled 1.9 wrote `class` where other versions write `type`. */
export const classOf = (fields: Fields): string => asText(fields.type || fields.class, 'a class');

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function tilesIn({ tiles, tileproperties }: Fields): Map<number, Tile> {
  const described: Fields[] =
    isFields(tiles) || isFields(tileproperties) ? oldTiles(tiles, tileproperties) : asObjects(tiles, '"tiles"');
  return new Map(
    described.map((fields) => [
      asWhole(fields.id, "a tile's id"),
      { fields, className: classOf(fields), properties: [propertiesOf(fields)] },
    ]),
  );
}

function oldTiles(tiles: unknown, properties: unknown): Fields[] {
  const [byId, propertiesById] = [asFields(tiles ?? {}, '"tiles"'), asFields(properties ?? {}, '"tileproperties"')];
  const ids = Object.keys({ ...byId, ...propertiesById });
  return ids.map((id) => ({ ...asFields(byId[id] ?? {}, 'a tile'), id, properties: propertiesById[id] }));
}

/** The custom properties by name. A member of a class property is listed too, as `body.solid`. */
export function propertiesOf({ properties }: Fields): Properties {
  const found = new Map<string, unknown>();
  const add = (name: string, value: unknown): void => {
    found.set(name, value);
    if (!isFields(value) || name.length > MAX_NAME_LENGTH) return;
    for (const [member, inner] of Object.entries(value)) add(`${name}.${member}`, inner);
  };
  if (isFields(properties)) for (const [name, value] of Object.entries(properties)) add(name, value);
  else
    for (const { name, value } of asObjects(properties, '"properties"')) add(asText(name, "a property's name"), value);
  return found;
}
