import type { Cell, Layout } from '../topology/cell.js';
import { type Color, channels, INK } from './palette.js';
import { patchOf } from './shading.js';

/** A piece of terminal text, and its colours if colour is on. */
export interface Span {
  readonly text: string;
  readonly color?: Color;
  readonly background?: Color;
}

/** The characters of a map's picture. A cell takes two columns where they fit; else one, or a share of one. */
export class Screen {
  readonly columns: number;
  readonly rows: number;
  /** The columns that a cell takes: 2, or 1 for anything less. */
  readonly across: number;
  /** Whether a character stands for several cells. */
  readonly reduced: boolean;
  /** One character each, row by row. Places that look alike may share a span. */
  readonly spans: Span[];
  private readonly layout: Layout;

  constructor(layout: Layout, mostColumns: number, mostRows: number) {
    const { width, height } = layout;
    this.layout = layout;
    this.reduced = width > mostColumns || height > mostRows;
    this.across = !this.reduced && 2 * width <= mostColumns ? 2 : 1;
    // A character is about twice as high as it is wide.
    const cellsAcross = Math.max(1, width / mostColumns, height / mostRows / 2);
    this.columns = this.reduced ? Math.max(1, Math.round(width / cellsAcross)) : width * this.across;
    this.rows = this.reduced ? Math.min(mostRows, Math.ceil(height / cellsAcross / 2)) : height;
    this.spans = new Array<Span>(this.columns * this.rows).fill({ text: ' ' });
  }

  /** The column and the row of a cell's first character. */
  placeOf({ x, y }: Cell): Cell {
    return { x: patchOf(x, this.layout.width, this.columns), y: patchOf(y, this.layout.height, this.rows) };
  }

  spanAt({ x, y }: Cell): Span {
    return this.spans[y * this.columns + x];
  }

  /** Writes characters from a place rightwards, moving them left if the row ends first. */
  write(place: Cell, { text, color = INK, background }: Span): void {
    const left = Math.max(0, Math.min(place.x, this.columns - text.length));
    for (let i = 0; i < Math.min(text.length, this.columns); i++) {
      const at = place.y * this.columns + left + i;
      this.spans[at] = { text: text[i], color, background: background ?? this.spans[at].background };
    }
  }

  lines(): Span[][] {
    return Array.from({ length: this.rows }, (_, y) => this.spans.slice(y * this.columns, (y + 1) * this.columns));
  }
}

/** The lines as one text. Colours are those of the 256-colour palette, which terminals have in common. */
export function printLines(lines: readonly (readonly Span[])[], colored: boolean): string {
  const known = new Map<Span, string>();
  const printed = lines.map((spans) => {
    let line = '';
    let current = '';
    for (let i = 0; i < spans.length; i++) {
      const span = spans[i];
      if (colored && !known.has(span)) known.set(span, codesOf(span));
      const codes = known.get(span) ?? '';
      line += codes === current ? span.text : `\x1b[0${codes}m${span.text}`;
      current = codes;
    }
    return current ? `${line}\x1b[0m` : line.trimEnd();
  });
  return printed.join('\n');
}

function codesOf({ color, background }: Span): string {
  const code = (layer: number, paint?: Color): string =>
    paint === undefined ? '' : `;${layer};5;${nearestCode(paint)}`;
  return code(38, color) + code(48, background);
}

/** The nearest entry of the palette's colour cube, or of its greys for a colour with little hue. */
function nearestCode(color: Color): number {
  const parts = channels(color);
  const mean = (parts[0] + parts[1] + parts[2]) / 3;
  if (Math.max(...parts) - Math.min(...parts) < 24)
    return mean > 250 ? 231 : 232 + Math.min(23, Math.max(0, Math.round((mean - 8) / 10)));
  return 16 + parts.reduce((code, part) => code * 6 + (part < 48 ? 0 : Math.max(1, Math.round((part - 55) / 40))), 0);
}
