// Following a map's references to tilesets, templates, levels and images.
import { GridrouteError } from '../../core/errors.js';
import { MAX_FILE_BYTES, MAX_REFERENCES } from '../limits.js';
import type { ReadFile } from '../types.js';
import { checkData } from './decode.js';
import { listed, pastLimit, within } from './faults.js';

type Parse<Result> = (data: Uint8Array | string) => Result | Promise<Result>;

/** A URL or a network share. One letter before the colon is a Windows drive. */
const REMOTE = /^([a-z][a-z\d+.-]+:|\/\/)/i;

export class References {
  private readonly readFile: ReadFile | undefined;
  private files = 0;
  private bytes = 0;

  constructor(readFile: ReadFile | undefined) {
    this.readFile = readFile;
  }

  /** Reads and parses a file that the map can do without. `kind` says what it is, for messages. */
  async optional<Result>(kind: string, reference: string, parse: Parse<Result>): Promise<Result | undefined> {
    const path = reference.replaceAll('\\', '/');
    if (REMOTE.test(path) || path === '' || /\p{Cc}/u.test(path)) {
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
