import type { Cell } from '../topology/cell.js';
import type { Hexes } from '../topology/hexes.js';
import type { Topology } from '../topology/topology.js';
import { type Color, channels, INK } from './palette.js';
import { patchOf } from './shading.js';

/** A piece of terminal text, and its colours if colour is on. */
export interface Span {
  readonly text: string;
  readonly color?: Color;
  readonly background?: Color;
}

/**
 * The characters of a map's picture. A cell takes two columns where they fit; else one, or a share of one.
 * A shifted row of hexes starts one column later. Hexes in columns take three columns and two rows, so that a shifted
 * one can start a row lower.
 */
export class Screen {
  readonly columns: number;
  readonly rows: number;
  /** The columns that a cell takes; 1 for anything less. */
  readonly across: number;
  /** The map's hexes, if there is room to show their shift. */
  readonly hexes: Hexes | null;
  /** Whether a character stands for several cells. */
  readonly reduced: boolean;
  /** One character each, row by row. Places that look alike may share a span. */
  readonly spans: Span[];
  private readonly layout: Topology;

  constructor(layout: Topology, mostColumns: number, mostRows: number) {
    const { width, height, hexes } = layout;
    this.layout = layout;
    this.reduced = width > mostColumns || height > mostRows;
    const shifted = hexes?.inRows ? [2 * width + 1, height] : [3 * width, 2 * height];
    this.hexes = shifted[0] <= mostColumns && shifted[1] <= mostRows ? hexes : null;
    this.across = this.hexes?.inRows === false ? 3 : !this.reduced && 2 * width <= mostColumns ? 2 : 1;
    // A character is about twice as high as it is wide.
    const cellsAcross = Math.max(1, width / mostColumns, height / mostRows / 2);
    this.columns = this.reduced ? Math.max(1, Math.round(width / cellsAcross)) : width * this.across;
    this.rows = this.reduced ? Math.min(mostRows, Math.ceil(height / cellsAcross / 2)) : height;
    if (this.hexes) [this.columns, this.rows] = shifted;
    this.spans = new Array<Span>(this.columns * this.rows).fill({ text: ' ' });
  }

  /** The column and the row of a cell's first character. */
  placeOf({ x, y }: Cell): Cell {
    const { hexes } = this;
    if (hexes) return hexes.inRows ? { x: hexes.u(x, y), y } : { x: 3 * x, y: hexes.u(x, y) };
    return { x: patchOf(x, this.layout.width, this.columns), y: patchOf(y, this.layout.height, this.rows) };
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows;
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
