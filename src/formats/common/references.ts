// Following a map's references to tilesets, templates, levels and images.
import { GridrouteError } from '../../core/errors.js';
import { MAX_FILE_BYTES, MAX_REFERENCES } from '../limits.js';
import type { ReadFile } from '../types.js';
import { checkData } from './decode.js';
import { listed, pastLimit, within } from './faults.js';
import { type Fields, isFields } from './json.js';
import { pathFrom } from './paths.js';

type Parse<Result> = (data: Uint8Array | string) => Result | Promise<Result>;

/** A URL or a network share. One letter before the colon is a Windows drive. */
const REMOTE = /^([a-z][a-z\d+.-]+:|\/\/)/i;

const isLocal = (path: string): boolean => path !== '' && !REMOTE.test(path) && !/\p{Cc}/u.test(path);

/** The paths that an object of a parsed file holds. Whatever is not a string is passed over. */
type PathsIn = (fields: Fields) => unknown[];

export class References {
  private readonly readFile: ReadFile | undefined;
  private readonly mentioned: Set<string> = new Set();
  private files = 0;
  private bytes = 0;

  constructor(readFile: ReadFile | undefined) {
    this.readFile = readFile;
  }

  /** Records the files that are named anywhere in a parsed file, which lies at `from`. None of them is read. */
  record(value: unknown, pathsIn: PathsIn, from = ''): void {
    // A list that starts with a number holds a layer's cells.
    if (typeof value !== 'object' || value === null || (Array.isArray(value) && typeof value[0] === 'number')) return;
    for (const path of isFields(value) ? pathsIn(value) : []) {
      if (typeof path !== 'string' || !isLocal(path.replaceAll('\\', '/')) || path.startsWith(':')) continue;
      this.mentioned.add(pathFrom(from, path));
    }
    for (const part of Object.values(value)) this.record(part, pathsIn, from);
  }

  /** The recorded files, as a field of a `LoadedMap`. */
  recorded(): { references?: string[] } {
    return this.mentioned.size > 0 ? { references: [...this.mentioned] } : {};
  }

  /** Reads and parses a file that the map can do without. `kind` says what it is, for messages. */
  async optional<Result>(kind: string, reference: string, parse: Parse<Result>): Promise<Result | undefined> {
    const path = reference.replaceAll('\\', '/');
    if (!isLocal(path)) {
      throw new GridrouteError('FILE_ERROR', `the ${kind} ${listed([reference])} is not a local file`);
    }
    if (++this.files > MAX_REFERENCES) throw pastLimit('the map', MAX_REFERENCES, 'references to other files');
    const data = await this.readFile?.(path);
    if (data === undefined) return undefined;
    return within(path, () => {
      const content = checkData(data);
      this.bytes += content.length;
      if (this.bytes > MAX_FILE_BYTES) throw pastLimit('the sum of the references', MAX_FILE_BYTES, 'bytes');
      return parse(content);
    });
  }

  async required<Result>(kind: string, reference: string, parse: Parse<Result>): Promise<Result> {
    const result = await this.optional(kind, reference, parse);
    if (result !== undefined) return result;
    const cause = this.readFile ? 'which is not there' : 'and there is no `readFile` to fetch it';
    throw new GridrouteError('FILE_ERROR', `the map needs the ${kind} ${listed([reference])}, ${cause}`);
  }
}
