// LDtk projects and level files: IntGrid layers are the map, and entities are its markers.
import { GridrouteError } from '../../core/errors.js';
import { buildGrid } from '../../grid/create.js';
import { checkSize } from '../../map/terrain.js';
import type { Cell } from '../../topology/cell.js';
import { choose, chooseLayers, type Named } from '../common/choose.js';
import { toText } from '../common/decode.js';
import { badFormat, listed } from '../common/faults.js';
import {
  asFields,
  asList,
  asNumber,
  asObjects,
  asText,
  asWhole,
  type Fields,
  mustBe,
  parseJson,
} from '../common/json.js';
import { References } from '../common/references.js';
import { checkUnpackedSize } from '../common/unpack.js';
import type { Point } from '../frame.js';
import { rulesOf } from '../options.js';
import { Legend } from './legend.js';
import { ALMOST, gridOffset, noteMoved } from './offsets.js';
import { addMarkers, type Level, type ReadContext } from './reader.js';
import { MAX_IDS, noteUnusedIds } from './unmatched.js';

interface LevelOrLayer extends Named {
  fields: Fields;
}

export async function readLdtk(project: Fields, { options, notes }: ReadContext): Promise<Level> {
  const references = new References(options.readFile);
  const level = await loadLevel(project, options.level, references);
  // Paths start from the project's folder, even in a level's own file.
  references.record([project, level], pathsIn);
  const layers = asObjects(level.layerInstances, '"layerInstances"');
  const intGrids = layers
    .filter(({ __type }) => __type === 'IntGrid')
    .map((fields) => ({ ...levelOrLayer(fields, fields.__identifier), offset: offsetOf(fields) }));
  if (intGrids.length === 0) throw new GridrouteError('EMPTY_MAP', 'the level has no IntGrid layer to read a map from');
  const chosen = chooseLayers(intGrids, options.layer, 'IntGrid layer');
  const [width, height] = sizeOf(chosen[0]);
  checkSize(width, height);
  checkUnpackedSize(width * height * 4 * chosen.length);
  if (chosen.some((layer) => sizeOf(layer).join() !== [width, height].join())) {
    throw new GridrouteError(
      'CONFLICTING_OPTIONS',
      `the layers ${listed(chosen.map(({ name }) => name))} differ in size`,
    );
  }
  const legend = new Legend(options);
  const names = chosen.map(({ fields }) => valueNames(project, fields));
  legend.checkWords(
    names.flatMap((byValue) => [...byValue.values()]),
    'IntGrid value',
  );
  const values = chosen.map((layer) => valuesOf(layer, width * height));
  const ids = new Set<number>();
  for (const layer of (options.walls ?? options.costs) ? values : []) {
    for (let i = 0; i < layer.length && ids.size < MAX_IDS; i++) ids.add(layer[i]);
  }
  noteUnusedIds(ids, { options, notes });
  const offset = gridOffset(chosen, notes);
  const size = chosen[0].fields.__gridSize;
  const shifts = chosen.map((layer) => {
    const cells = (pixels: number): number =>
      pixels && Math.round((pixels * ALMOST) / asWhole(size, '"__gridSize"', 1));
    return { x: cells(layer.offset.x - offset.x), y: cells(layer.offset.y - offset.y) };
  });
  noteMoved(
    chosen.filter((_, i) => shifts[i].x || shifts[i].y),
    notes,
  );
  const otherwise = options.walls === undefined ? Infinity : undefined;
  const empty = legend.costOf(0) ?? 1;
  // Layers are listed from the top. A wall in any layer wins; otherwise the topmost cost does.
  const costOf = (x: number, y: number): number => {
    let cost: number | undefined;
    for (let i = 0; i < values.length; i++) {
      const column = x - shifts[i].x;
      const row = y - shifts[i].y;
      const value = column < 0 || column >= width || row < 0 || row >= height ? 0 : values[i][row * width + column];
      if (value === 0) continue;
      const own = legend.costOf(value) ?? legend.costOf(names[i].get(value) ?? '') ?? otherwise;
      if (own === Infinity) return own;
      cost ??= own ?? 1;
    }
    return cost ?? empty;
  };
  const grid = buildGrid(width, height, costOf, rulesOf(options));
  addMarkers(
    grid,
    layers.flatMap((layer) => entitiesOf(layer, size, offset)),
    notes,
  );
  if (typeof size !== 'number' || !(size > 0)) return { grid, ...references.recorded() };
  const origin = { x: offset.x + size / 2, y: offset.y + size / 2 };
  return { grid, pixels: { origin, column: { x: size, y: 0 }, row: { x: 0, y: size } }, ...references.recorded() };
}

/** Images, levels and enums are named in fields such as `bgRelPath`; a user's own fields have the type FilePath. */
function pathsIn(fields: Fields): unknown[] {
  if (fields.__type === 'FilePath' || fields.__type === 'Array<FilePath>') return [fields.__value].flat();
  return Object.keys(fields).flatMap((key) => (/relPath$/i.test(key) ? [fields[key]] : []));
}

/** In pixels. Old files have only the layer's own offset, without that of its definition. */
function offsetOf(layer: Fields): Point {
  const along = (axis: string): number =>
    asNumber(layer[`__pxTotalOffset${axis}`] ?? layer[`pxOffset${axis}`] ?? 0, "a layer's offset");
  return { x: along('X'), y: along('Y') };
}

function levelOrLayer(fields: Fields, identifier: unknown, world = ''): LevelOrLayer {
  const name = asText(identifier, 'an identifier');
  return { name, path: world ? `${world}/${name}` : name, fields };
}

/** The chosen level, from its own file if it has one. A level file alone is a project of one level. */
async function loadLevel(
  project: Fields,
  wanted: string | number | undefined,
  references: References,
): Promise<Fields> {
  const worlds: Fields[] = [
    { levels: 'layerInstances' in project ? [project] : project.levels },
    ...asObjects(project.worlds, '"worlds"'),
  ];
  const levels = worlds.flatMap(({ levels: list, identifier }) =>
    asObjects(list, '"levels"').map((level) =>
      levelOrLayer(level, level.identifier, asText(identifier, "a world's identifier")),
    ),
  );
  if (levels.length === 0) throw new GridrouteError('EMPTY_MAP', 'the LDtk project has no levels');
  const { fields } = choose(levels, wanted, 'level', 'level');
  if (fields.layerInstances || !fields.externalRelPath) return fields;
  const path = asText(fields.externalRelPath, '"externalRelPath"');
  return references.required('level', path, (data) => asFields(parseJson(toText(data)), 'a level'));
}

function sizeOf({ fields }: LevelOrLayer): [number, number] {
  return [asWhole(fields.__cWid, '"__cWid"'), asWhole(fields.__cHei, '"__cHei"')];
}

/** The identifiers that the project gives to a layer's values. Before version 0.8 they count by position. */
function valueNames(project: Fields, layer: Fields): Map<number, string> {
  const definitions = asObjects(asFields(project.defs ?? {}, '"defs"').layers, 'the layer definitions');
  const values = asObjects(definitions.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues, '"intGridValues"');
  return new Map(
    values.map(({ value, identifier }, i) => [asWhole(value ?? i + 1, 'a value'), asText(identifier, 'an identifier')]),
  );
}

function valuesOf({ name, fields }: LevelOrLayer, cells: number): ArrayLike<number> {
  const what = `layer ${listed([name])}`;
  if (fields.intGridCsv === undefined && fields.intGrid !== undefined) {
    // Old files list only the filled cells, and count values from 0.
    const values = new Uint32Array(cells);
    for (const { coordId, v } of asObjects(fields.intGrid, `"intGrid" of ${what}`)) {
      const index = asWhole(coordId, `"coordId" in ${what}`);
      if (index >= cells) throw mustBe(`"coordId" in ${what}`, `below ${cells}`, index);
      values[index] = asWhole(v, `"v" in ${what}`, -1) + 1;
    }
    return values;
  }
  const values = asList(fields.intGridCsv, `"intGridCsv" of ${what}`) as number[];
  if (values.length !== cells) throw badFormat(`${what} has ${values.length} values, but its size calls for ${cells}`);
  const bad = values.findIndex((value) => !Number.isInteger(value) || value < 0);
  if (bad >= 0) throw mustBe(`value ${bad} of ${what}`, 'a whole number', values[bad]);
  return values;
}

/** Each entity of a layer, in the cell of the grid that holds its pivot. A pivot on its far edge is still inside it. */
function entitiesOf(layer: Fields, gridSize: unknown, offset: Point): { name: string; cell: Cell }[] {
  return asObjects(layer.entityInstances, '"entityInstances"').flatMap((entity) => {
    const name = asText(entity.__identifier, "an entity's identifier");
    const along = (axis: number, key: keyof Point): number => {
      const shift = offsetOf(layer)[key] - offset[key];
      if (shift === 0 && layer.__gridSize === gridSize && entity.__grid) {
        return asWhole(asList(entity.__grid, '"__grid"')[axis], '"__grid"', -Infinity);
      }
      const inside = asList(entity.__pivot, '"__pivot"')[axis] === 1 ? 1 : 0;
      const pixel = asNumber(asList(entity.px, '"px"')[axis], '"px"') + shift - inside;
      return Math.floor(pixel / asWhole(gridSize, '"__gridSize"', 1));
    };
    return name ? [{ name, cell: { x: along(0, 'x'), y: along(1, 'y') } }] : [];
  });
}
