import type { Cell } from '../topology/cell.js';

/** One row of a text map: a string, or a list of characters where some take two UTF-16 units. */
export type TextRow = string | readonly string[];

/** The named places of a grid: each character of the text that it was read from, and names added later. */
export class Markers {
  readonly text: readonly TextRow[];
  readonly named: Map<string, Cell[]> = new Map();

  constructor(text: readonly TextRow[] = []) {
    this.text = text;
  }

  add(name: string, { x, y }: Cell): void {
    const cells = this.named.get(name) ?? [];
    cells.push({ x, y });
    this.named.set(name, cells);
  }

  /** Fresh cells, in reading order, each once. */
  find(name: string): Cell[] {
    const cells = (this.named.get(name) ?? []).map(({ x, y }) => ({ x, y }));
    this.text.forEach((row, y) => {
      if (typeof row === 'string' && name.length !== 1) return;
      for (let x = row.indexOf(name); x >= 0; x = row.indexOf(name, x + 1)) cells.push({ x, y });
    });
    cells.sort((a, b) => a.y - b.y || a.x - b.x);
    return cells.filter((cell, i) => i === 0 || cell.x !== cells[i - 1].x || cell.y !== cells[i - 1].y);
  }
}

export function copyMarkers({ text, named }: Markers): Markers {
  const copy = new Markers(text);
  for (const [name, cells] of named) copy.named.set(name, cells.slice());
  return copy;
}
