// Finding the cells that a label names, such as the bin A-01-03.
import { GridrouteError, show } from '../../core/errors.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import type { Cell } from '../../topology/cell.js';
import { nearestName } from '../common/nearest.js';

/** A label without what differs between a plan and an export: letter case, kinds of dash and space, leading zeros. */
function looseKey(label: string): string {
  const parts =
    label
      .slice(0, 200)
      .normalize('NFKC')
      .toLowerCase()
      .match(/\d+|[\p{L}\p{M}]+|[^\s\p{Pd}\p{Cf}_./'\u2212]/gu) ?? [];
  return parts.map((part) => part.replace(/^0+(?=\d)/, '')).join(' ');
}

/** The labels of a map, indexed in one pass over it. */
export class Labels {
  private readonly exact: Map<string, Cell[]> = new Map();
  private readonly loose: Map<string, string[]> = new Map();

  constructor(grid: Grid) {
    const { text, named } = movementOf(grid).map.markers;
    for (const [y, row] of text.entries()) {
      for (let x = 0; x < row.length; x++) if (row[x] !== ' ' && row[x] !== '.') this.add(this.exact, row[x], { x, y });
    }
    for (const name of named.keys()) this.exact.set(name, grid.markers(name));
    for (const name of this.exact.keys()) this.add(this.loose, looseKey(name), name);
    this.loose.delete('');
  }

  private add<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
    if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
  }

  /** The label as the map spells it, if exactly one fits. */
  spelling(label: string): string | undefined {
    if (this.exact.has(label)) return label;
    const alike = this.loose.get(looseKey(label));
    return alike?.length === 1 ? alike[0] : undefined;
  }

  /** The cells of a label, or none. */
  cellsOf(label: string): Cell[] {
    return (this.exact.get(this.spelling(label) ?? '') ?? []).map(({ x, y }) => ({ x, y }));
  }

  /** The error for a label that names no cell. */
  unknown(label: string, more = ''): GridrouteError {
    const nearest = this.loose.get(looseKey(label))?.[0] ?? nearestName(label, this.exact.keys());
    const hint = nearest === undefined ? '' : `; the nearest label is ${show(nearest)}`;
    return new GridrouteError('BAD_MARKER', `${show(label)} is not on the map${hint}${more}`);
  }
}
