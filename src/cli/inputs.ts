import { GridrouteError } from '../index.js';
import type { LoadedMap } from '../node/index.js';
import { withFlagNames } from './flag-names.js';
import { note } from './terminal.js';

/** What a command has read, so that it never writes over any of it. */
export class Inputs {
  readonly all: (string | LoadedMap)[] = [];
  /** What was assumed in reading, for the answer in JSON. */
  readonly notes: string[] = [];

  /** Tells the user what was assumed, in the file of this name if one is given. */
  note(assumptions: readonly string[] = [], name?: string): void {
    for (const assumption of assumptions) {
      const text = `${name ? `${name}: ` : ''}${withFlagNames(assumption)}`;
      this.notes.push(text);
      note(`note: ${text}`);
    }
  }

  /** Records a file that is about to be read, and returns its name for messages. */
  add(file: string): string {
    if (file === '-' && this.all.includes(file)) {
      throw new GridrouteError('CONFLICTING_OPTIONS', 'only one input can be "-", standard input');
    }
    this.all.push(file);
    return file === '-' ? 'standard input' : file;
  }
}
