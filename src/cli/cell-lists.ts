// Lists of cells, with or without a cost for each, as `block` and `field` give them.
import type { Cell } from '../index.js';
import type { SceneHeat } from '../render/index.js';
import { csvOf, type Row } from './tables.js';
import type { Units } from './units.js';

export interface PricedCell {
  cell: Cell;
  /** Null where there is no path. */
  cost: number | null;
}

/** A list that --avoid, --candidates and --stops can read back. */
export function cellsCsv(cells: readonly Cell[], units: Units): Promise<string> {
  return csvOf(
    ['x', 'y'],
    cells.map((cell) => units.fromCell(cell)).map(({ x, y }) => [x, y]),
  );
}

export function pricedCsv(cells: Iterable<PricedCell>, units: Units): Promise<string> {
  function* rows(): Generator<Row> {
    for (const { cell, cost } of cells) {
      const { x, y } = units.fromCell(cell);
      yield [x, y, cost && units.fromCells(cost)];
    }
  }
  return csvOf(['x', 'y', 'cost'], rows());
}

/** A heat map whose legend is in the user's units. */
export function heatOf(cells: readonly PricedCell[], units: Units): SceneHeat {
  return units.metres ? cells.map(({ cell, cost }) => ({ cell, cost: cost && units.fromCells(cost) })) : cells;
}
