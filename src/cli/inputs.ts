import { GridrouteError } from '../index.js';
import type { LoadedMap } from '../node/index.js';

/** What a command has read, so that it never writes over any of it. */
export class Inputs {
  readonly all: (string | LoadedMap)[] = [];

  /** Records a file that is about to be read, and returns its name for messages. */
  add(file: string): string {
    if (file === '-' && this.all.includes(file)) {
      throw new GridrouteError('CONFLICTING_OPTIONS', 'only one input can be "-", standard input');
    }
    this.all.push(file);
    return file === '-' ? 'standard input' : file;
  }
}
