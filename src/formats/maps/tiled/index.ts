// Tiled maps from files, with the tilesets, templates and decoders that they call for.

import { badFormat, within } from '../../common/faults.js';
import { type Fields, isFields } from '../../common/json.js';
import { looseNumber } from '../../common/numbers.js';
import { pathFrom } from '../../common/paths.js';
import { References } from '../../common/references.js';
import { checkUnpackedSize, loadUnpacker } from '../../common/unpack.js';
import type { Level, ReadContext } from '../reader.js';
import { MAX_IDS, noteUnusedIds } from '../unmatched.js';
import { buildLevel } from './build.js';
import type { Host } from './host.js';
import { runAwaiting } from './steps.js';
import { readTemplate } from './templates.js';
import { parseCsv, parseTiledFile } from './tmx.js';

export { parseTmx } from './tmx.js';

export async function readTiled(map: Fields, context: ReadContext): Promise<Level> {
  const references = new References(context.options.readFile);
  references.record(map, pathsIn);
  const load = (kind: string, path: string, needed: boolean): Promise<Fields | undefined> =>
    references[needed ? 'required' : 'optional'](kind, path, async (data) => {
      const fields = await parseTiledFile(data);
      if ((fields.type ?? kind) !== kind) throw badFormat(`this is not a Tiled ${kind}`);
      references.record(fields, pathsIn, pathFrom('', path));
      return fields;
    });
  const ids = new Set<number>();
  const host: Host = {
    onTile(id) {
      if (id && ids.size < MAX_IDS) ids.add(id);
    },
    tileset: (path, needed) => load('tileset', path, needed),
    async template(path, tilesets) {
      const template = await load('template', path, false);
      return template && within(path, () => readTemplate(template, pathFrom('', path), tilesets));
    },
    unpack: async (compression, packed, size) => (await loadUnpacker(compression))(packed, size),
    parseCsv,
    parseNumber: looseNumber,
    checkLayers: (layers) =>
      checkUnpackedSize(
        layers.flatMap(({ chunks }) => chunks).reduce((sum, box) => sum + box.width * box.height * 4, 0),
      ),
  };
  const level = await runAwaiting(buildLevel(map, host, context));
  noteUnusedIds(ids, context);
  return { ...level, ...references.recorded() };
}

/** Images, tilesets, templates, the target of an export, and properties that hold a file. */
function pathsIn({ image, source, template, target, type, value }: Fields): unknown[] {
  return [image, source, template, target, ...(type === 'file' ? [value] : type === 'class' ? fileNames(value) : [])];
}

/** JSON does not state the types of a class's members, so any that ends like a file's name counts as one. */
function fileNames(value: unknown): unknown[] {
  if (isFields(value)) return Object.values(value).flatMap(fileNames);
  return typeof value === 'string' && /\.[a-z]\w{0,7}$/i.test(value) ? [value] : [];
}
