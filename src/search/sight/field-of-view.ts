import { badArgument, checkChoice, checkKeys, checkNumber } from '../../core/check.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import { type Cell, cellOf, nodeOf } from '../../topology/cell.js';
import { METRICS, type Metric } from '../../topology/metric.js';
import { castFlat } from './flat-shadowcasting.js';
import { Shadowcaster } from './shadowcasting.js';

export interface ViewQuery {
  /** Where the eye is. It may be in a wall. */
  from: Cell;
  /** How far it sees, from centre to centre: 0 or more, or Infinity. */
  radius: number;
}

export interface ViewOptions {
  /** Whether a cell hides what lies behind it. By default the grid's walls do. It may be asked about a cell again. */
  opaque?: (x: number, y: number) => boolean;
  /** How `radius` is measured. Default 'straight'. */
  metric?: Metric;
}

/**
 * The cells that an eye sees, each once and its own first: those to whose centre its line is clear, and the opaque cells
 * of which it sees a part. Between cells that are not opaque, sight is mutual. Rules of movement play no part.
 * O(cells seen).
 */
export function fieldOfView(grid: Grid, query: ViewQuery, options: ViewOptions = {}): Cell[] {
  const movement = movementOf(grid);
  checkKeys(query, ['from', 'radius'], 'the query of fieldOfView');
  checkKeys(options, ['opaque', 'metric'], 'the options of fieldOfView');
  const { opaque, metric = 'straight' } = options;
  if (opaque !== undefined && typeof opaque !== 'function') throw badArgument('opaque', 'a function', opaque);
  const eye = cellOf(movement, nodeOf(movement, query.from, 'from'));
  const radius = checkNumber(query.radius, 'radius');
  checkChoice(metric, METRICS, 'metric');
  if (movement.topology.flat) return castFlat(movement, eye, radius, metric, opaque);
  return new Shadowcaster(movement, eye, radius, metric, opaque).castAll();
}
