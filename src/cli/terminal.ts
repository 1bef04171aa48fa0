// Standard output and standard error. Pipes and files are written synchronously, so that a slow reader holds the
// command back instead of filling its memory.
import { fstatSync, writeSync } from 'node:fs';
import { escapeTerminal } from '../render/index.js';

const STDOUT = 1;
const STDERR = 2;

/** The stream of a descriptor, if it is a terminal. */
function terminalOf(descriptor: number): NodeJS.WriteStream | undefined {
  if (!fstatSync(descriptor).isCharacterDevice()) return undefined;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

export function outputIsTerminal(): boolean {
  return terminalOf(STDOUT) !== undefined;
}

export function errorsGoToTerminal(): boolean {
  return terminalOf(STDERR) !== undefined;
}

function writeAll(descriptor: number, text: string): void {
  const terminal = terminalOf(descriptor);
  if (terminal) {
    terminal.write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes to standard output. When its reader has gone, the command ends quietly. */
export function writeOut(text: string): void {
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') process.exit();
    note(`error: cannot write the answer (${code})`);
    process.exit(2);
  }
}

export function writeError(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // With standard error gone there is nobody left to tell, and the answer may still be wanted.
  }
}

/** One line on standard error. It may quote the user's text. */
export function note(text: string): void {
  writeError(`${escapeTerminal(text)}\n`);
}

/** JSON on one line, with the control characters that JSON itself lets through escaped as well. */
export function jsonLine(value: unknown): string {
  const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, asEscape)}\n`;
}

export interface Screen {
  columns: number;
  rows: number;
  color: boolean;
}

/** The room for a picture: the window, else COLUMNS and LINES, else 80 columns of any height. */
export function screen(): Screen {
  const terminal = terminalOf(STDOUT);
  const { COLUMNS, LINES, NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const size = (text: string | undefined): number => (/^\d{1,5}$/.test(text ?? '') ? Number(text) : 0);
  const wanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : terminal !== undefined && TERM !== 'dumb';
  return {
    columns: terminal?.columns || size(COLUMNS) || 80,
    rows: terminal?.rows || size(LINES) || Infinity,
    color: wanted && !NO_COLOR,
  };
}
