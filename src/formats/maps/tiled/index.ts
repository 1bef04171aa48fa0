// Tiled maps from files, with the tilesets, templates and decoders that they call for.
import { type Fields, isFields } from '../../common/json.js';
import { References } from '../../common/references.js';
import { loadUnpacker } from '../../common/unpack.js';
import type { Level, ReadContext } from '../reader.js';
import { buildLevel } from './build.js';
import { type Host, runAwaiting } from './host.js';
import { checkType } from './tilesets.js';
import { parseTiledFile } from './tmx.js';

export { parseTmx } from './tmx.js';

export async function readTiled(map: Fields, context: ReadContext): Promise<Level> {
  const references = new References(context.options.readFile);
  references.record(map, pathsIn);
  const host: Host = {
    file: (kind, path, needed) =>
      references[needed ? 'required' : 'optional'](kind, path, async (data) => {
        const fields = checkType(await parseTiledFile(data), kind);
        references.record(fields, pathsIn, path);
        return fields;
      }),
    unpack: async (compression, packed, size) => (await loadUnpacker(compression))(packed, size),
  };
  return { ...(await runAwaiting(buildLevel(map, host, context))), ...references.recorded() };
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
