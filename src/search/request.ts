import { checkChoice, checkFlag, checkKeys, checkNumber } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_COST } from '../core/limits.js';
import type { Movement } from '../movement/movement.js';
import { type Cell, nodeOf, nodesOf, nodesOfList } from '../topology/cell.js';
import { directionOf, NO_DIRECTION } from '../topology/directions.js';
import { METRICS, type Metric } from '../topology/metric.js';
import type { TurnRules } from './heading-search.js';
import { readLocks } from './locks.js';
import type { Detail, PathOptions, PathQuery } from './path-types.js';

/** A checked path query. */
export interface Request {
  readonly from: number;
  readonly targets: readonly number[];
  readonly detail: Detail;
  readonly avoid: readonly number[];
  readonly closest: boolean;
  readonly within: number;
  readonly metric: Metric;
  readonly inSight: boolean;
  readonly maxCost: number;
  /** Null where the search needs no state besides the cell: no heading, tie-break or keys. */
  readonly turnRules: TurnRules | null;
  readonly trace: boolean;
}

const QUERY_KEYS: readonly string[] = ['from', 'to'];
const OPTION_KEYS: readonly string[] = [
  'detail',
  'avoid',
  'closest',
  'within',
  'metric',
  'inSight',
  'locks',
  'maxCost',
  'turnCost',
  'heading',
  'prefer',
  'trace',
];
const DETAILS: readonly Detail[] = ['cells', 'turns', 'cost'];
const NO_NODES: readonly number[] = [];

export function readRequest(movement: Movement, query: PathQuery, options: PathOptions): Request {
  checkKeys(query, QUERY_KEYS, 'the query of findPath');
  checkKeys(options, OPTION_KEYS, 'the options of findPath');
  const {
    detail = 'cells',
    avoid,
    closest,
    within = 0,
    metric = 'straight',
    inSight,
    maxCost = Infinity,
    trace,
  } = options;
  const from = nodeOf(movement, query.from, 'from');
  return {
    from,
    targets: nodesOf(movement, query.to, 'to'),
    detail: checkChoice(detail, DETAILS, 'detail'),
    avoid: avoid === undefined ? NO_NODES : nodesOfList(movement, avoid, 'avoid'),
    closest: checkFlag(closest, 'closest'),
    within: checkNumber(within, 'within'),
    metric: checkChoice(metric, METRICS, 'metric'),
    inSight: checkFlag(inSight, 'inSight'),
    maxCost: checkNumber(maxCost, 'maxCost'),
    turnRules: readTurnRules(movement, from, options),
    trace: checkFlag(trace, 'trace'),
  };
}

function readTurnRules(movement: Movement, from: number, options: PathOptions): TurnRules | null {
  const { turnCost, heading, prefer } = options;
  const locks = options.locks === undefined ? null : readLocks(movement, options.locks);
  if (turnCost !== undefined) checkNumber(turnCost, 'turnCost', 0, MAX_COST);
  if (prefer !== undefined) checkChoice(prefer, ['fewest-turns', 'straight-line'], 'prefer');
  const d = heading === undefined ? -1 : readHeading(heading);
  const facing = d < 0 ? NO_DIRECTION : movement.topology.facing(from, d);
  if (heading !== undefined && turnCost === undefined && prefer !== 'fewest-turns') {
    throw new GridrouteError('CONFLICTING_OPTIONS', "heading has no effect without turnCost or prefer: 'fewest-turns'");
  }
  const maySkip = !(turnCost || prefer || options.closest);
  return turnCost || prefer || locks ? { turnCost: turnCost ?? 0, heading: facing, prefer, locks, maySkip } : null;
}

function readHeading(heading: Cell): number {
  return directionOf(checkChoice(heading?.x, [-1, 0, 1], 'heading.x'), checkChoice(heading.y, [-1, 0, 1], 'heading.y'));
}

/** A request for any cheapest path between two nodes. */
export function plainRequest(from: number, to: number, detail: Detail): Request {
  const targets = [to];
  return {
    from,
    targets,
    detail,
    avoid: NO_NODES,
    closest: false,
    within: 0,
    metric: 'straight',
    inSight: false,
    maxCost: Infinity,
    turnRules: null,
    trace: false,
  };
}
