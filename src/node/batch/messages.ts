// What passes between the calling thread and a worker. Posting objects is slow, so the usual query travels as four
// numbers, and a path as one typed array.
import { type ErrorCode, GridrouteError } from '../../core/errors.js';
import type { Grid } from '../../grid/grid.js';
import type { GridData } from '../../indexes/index.js';
import { findPath } from '../../search/find-path.js';
import type { CostResult, PathOptions, PathQuery, PathResult } from '../../search/path-types.js';
import type { Cell } from '../../topology/cell.js';

export interface Setup {
  grid: GridData;
  options: PathOptions;
}

export interface Request {
  /** For each query, the x and y of its start and then of its goal. */
  ends: Float64Array;
  /** By index, the queries that four numbers cannot hold: those with several goals, and bad ones. */
  others: Map<number, PathQuery>;
}

type Answer = PathResult | CostResult;

/** An answer, perhaps with its path packed; the cost alone of a path found to the first goal; or a refusal. */
export type Outcome =
  Answer | (CostResult & { path: Int32Array }) | number | { status: 'error'; code: ErrorCode; message: string };

export interface Reply {
  outcomes: Outcome[];
  milliseconds: number;
}

function isPair(cell: unknown): cell is Cell {
  return typeof (cell as Cell | undefined)?.x === 'number' && typeof (cell as Cell).y === 'number';
}

/** A copy of a cell without functions, which cannot be posted. An invalid cell stays invalid. */
function bare(cell: unknown): Cell {
  const postable = (value: unknown): unknown => (Object(value) === value || typeof value === 'symbol' ? {} : value);
  const { x, y } = Object(cell);
  return (Object(cell) === cell ? { x: postable(x), y: postable(y) } : postable(cell)) as Cell;
}

export function packQueries(queries: readonly PathQuery[]): Request {
  const request: Request = { ends: new Float64Array(4 * queries.length), others: new Map() };
  queries.forEach((query, i) => {
    const from = query?.from;
    const to = query?.to;
    if (isPair(from) && isPair(to)) request.ends.set([from.x, from.y, to.x, to.y], 4 * i);
    else request.others.set(i, { from: bare(from), to: Array.isArray(to) ? to.map(bare) : bare(to) });
  });
  return request;
}

export function answerRequest(grid: Grid, options: PathOptions, { ends, others }: Request): Reply {
  const start = performance.now();
  const outcomes: Outcome[] = [];
  for (let at = 0; at < ends.length; at += 4) {
    const query = others.get(at / 4) ?? {
      from: { x: ends[at], y: ends[at + 1] },
      to: { x: ends[at + 2], y: ends[at + 3] },
    };
    try {
      outcomes.push(findPath(grid, query, options));
    } catch (error) {
      if (!(error instanceof GridrouteError)) throw error;
      outcomes.push({ status: 'error', code: error.code, message: error.message });
    }
  }
  return { outcomes, milliseconds: performance.now() - start };
}

export function packOutcome(outcome: Outcome): Outcome {
  if (typeof outcome === 'number') return outcome;
  if (!('path' in outcome)) {
    return outcome.status === 'found' && outcome.goal === 0 && !outcome.visited ? outcome.cost : outcome;
  }
  const cells = outcome.path as Cell[];
  const path = new Int32Array(2 * cells.length);
  cells.forEach(({ x, y }, i) => {
    path[2 * i] = x;
    path[2 * i + 1] = y;
  });
  return { ...outcome, path };
}

export function unpackOutcome<Query>(
  query: Query,
  outcome: Outcome,
): { query: Query; result: Answer } | { query: Query; error: GridrouteError } {
  if (typeof outcome === 'number') return { query, result: { status: 'found', cost: outcome, goal: 0 } };
  if (outcome.status === 'error') return { query, error: new GridrouteError(outcome.code, outcome.message) };
  if (!('path' in outcome && outcome.path instanceof Int32Array)) return { query, result: outcome };
  const path: Cell[] = [];
  for (let at = 0; at < outcome.path.length; at += 2) path.push({ x: outcome.path[at], y: outcome.path[at + 1] });
  return { query, result: { ...outcome, path } as Answer };
}
