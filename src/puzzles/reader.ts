import { badArgument } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import type { Cell } from '../topology/cell.js';

/** The longest input, in characters: fifty times the largest case with spaces between its cells. */
const MAX_INPUT = 1048576;

/** A run of characters without white space. */
interface Word {
  text: string;
  line: number;
  column: number;
}

type Place = Omit<Word, 'text'>;

function fault({ line, column }: Place, message: string): GridrouteError {
  return new GridrouteError('BAD_PUZZLE', `line ${line}, column ${column}: ${message}`, { line, column });
}

function after({ text, line, column }: Word): Place {
  return { line, column: column + text.length };
}

/** The rows of a puzzle's map, and where each of its cells stood in the input. */
export class Board {
  readonly rows: string[];
  private readonly words: Word[][];

  constructor(words: Word[][]) {
    this.words = words;
    this.rows = words.map((row) => row.map(({ text }) => text).join(''));
  }

  /** The cells that hold a marker, of which there must be `count`. `source` says who asks for so many. */
  find(marker: string, count: number, meaning: string, source = 'the puzzle has'): Cell[] {
    const cells: Cell[] = [];
    this.rows.forEach((row, y) => {
      for (let x = row.indexOf(marker); x >= 0; x = row.indexOf(marker, x + 1)) cells.push({ x, y });
    });
    if (cells.length === count) return cells;
    const message = `the map has ${cells.length || 'no'} ${show(marker)} (${meaning}), but ${source} ${count}`;
    throw this.faultAt(cells[count] ?? { x: 0, y: 0 }, message);
  }

  /** An error at a cell, or just past the end of its row. */
  faultAt({ x, y }: Cell, message: string): GridrouteError {
    const row = this.words[y];
    let left = x;
    for (const { text, line, column } of row) {
      if (left < text.length) return fault({ line, column: column + left }, message);
      left -= text.length;
    }
    return fault(after(row[row.length - 1]), message);
  }
}

/**
 * Reads a case from its start to its end. Numbers are separated by any white space, and each row of a map has a line
 * to itself. A byte order mark, the kind of line ending, blank lines and spaces around or between cells change nothing.
 */
export class Reader {
  private readonly words: Word[] = [];
  private next = 0;

  constructor(input: string) {
    if (typeof input !== 'string') throw badArgument('input', 'a string', input);
    if (input.length > MAX_INPUT) {
      throw new GridrouteError('LIMIT_EXCEEDED', `the input is past the limit of ${MAX_INPUT} characters for a puzzle`);
    }
    // Old Windows programs end a text file with Ctrl-Z.
    const lines = input
      .replace(/^\ufeff/, '')
      .split('\x1a')
      .join(' ')
      .split(/\r\n?|\n/);
    const word = /\S+/g;
    lines.forEach((line, index) => {
      for (let match = word.exec(line); match; match = word.exec(line)) {
        this.words.push({ text: match[0], line: index + 1, column: match.index + 1 });
      }
    });
  }

  /** The next whole number. `meaning` names it in a message. */
  number(meaning: string, least: number, most: number): number {
    const word = this.take(meaning);
    const value = /^\d+$/.test(word.text) ? Number(word.text) : NaN;
    if (value >= least && value <= most) return value;
    throw fault(word, `${meaning} must be a whole number from ${least} to ${most}, not ${show(word.text)}`);
  }

  /** The next `height` lines, each of `width` characters from `alphabet`. `source` says who asks for that size. */
  board(width: number, height: number, alphabet: string, source: string): Board {
    const extra = this.words[this.next];
    if (extra && extra.line === this.words[this.next - 1]?.line) {
      throw fault(extra, `the header should end before ${show(extra.text)}`);
    }
    return new Board(Array.from({ length: height }, (_, y) => this.row(y, width, height, alphabet, source)));
  }

  /** Refuses anything that is left. `expected` says what the input should have ended with. */
  end(expected: string): void {
    const word = this.words[this.next];
    if (word) throw fault(word, `the input should end after ${expected}, but goes on with ${show(word.text)}`);
  }

  private row(y: number, width: number, height: number, alphabet: string, source: string): Word[] {
    const words = [this.take(`row ${y + 1} (${source} ${height} rows)`)];
    while (this.words[this.next]?.line === words[0].line) words.push(this.words[this.next++]);
    const line = new Board([words]);
    const cells = Array.from(line.rows[0]);
    const x = cells.findIndex((cell) => !alphabet.includes(cell));
    if (x >= 0) {
      const allowed = alphabet.split('').join(' ');
      throw line.faultAt(
        { x, y: 0 },
        `row ${y + 1} of ${height} holds ${show(cells[x])}, but a cell is one of ${allowed}`,
      );
    }
    if (cells.length === width) return words;
    throw line.faultAt({ x: width, y: 0 }, `this row has ${cells.length} cells, but ${source} ${width}`);
  }

  private take(meaning: string): Word {
    if (this.next < this.words.length) return this.words[this.next++];
    const last = this.words[this.next - 1];
    if (last) throw fault(after(last), `the input ends before ${meaning}`);
    throw fault({ line: 1, column: 1 }, 'the input is empty');
  }
}
