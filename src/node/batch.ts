import { availableParallelism } from 'node:os';
import { badArgument, checkNumber, checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import type { Grid } from '../grid/grid.js';
import { gridToData } from '../indexes/index.js';
import { findPath } from '../search/find-path.js';
import type { CostResult, PathOptions, PathQuery, PathResult } from '../search/path-types.js';
import { Inbox } from './batch/inbox.js';
import { type Outcome, type Setup, unpackOutcome } from './batch/messages.js';
import { openPool, type Pool } from './batch/pool.js';

/** The options of `findPath`, which hold for every query, and the number of threads. */
export interface BatchOptions extends PathOptions {
  /** How many threads search. Default: one for each core. With 1, the calling thread does it and no worker starts. */
  workers?: number;
}

/** A query with its answer, or with the error that refused it. An error that came from the source has no query. */
export type BatchAnswer<Query, Result = PathResult> =
  | { query: Query; result: Result; error?: undefined }
  | { query: Query | undefined; result?: undefined; error: GridrouteError };

/** Queries, which may carry fields of your own. An error among them, such as a line that could not be read, keeps its turn. */
export type BatchSource<Query> = Iterable<Query | GridrouteError> | AsyncIterable<Query | GridrouteError>;

const MAX_WORKERS = 256;

/** Queries that are in the pool. */
interface Chunk<Query> {
  items: (Query | GridrouteError)[];
  outcomes?: Outcome[];
}

/**
 * Answers a stream of queries on worker threads, in the order they came. A bad query yields its error and the others
 * go on. The threads search copies of the grid as it stands at this call, and share one copy of its index.
 * Memory is O(cells × workers + index), however many queries there are: the source is read only as fast as answers are taken.
 */
export function findPaths<Query extends PathQuery>(
  grid: Grid,
  queries: BatchSource<Query>,
  options: BatchOptions & { detail: 'cost' },
): AsyncGenerator<BatchAnswer<Query, CostResult>, void>;
export function findPaths<Query extends PathQuery>(
  grid: Grid,
  queries: BatchSource<Query>,
  options?: BatchOptions & { detail?: 'cells' | 'turns' },
): AsyncGenerator<BatchAnswer<Query>, void>;
export function findPaths<Query extends PathQuery>(
  grid: Grid,
  queries: BatchSource<Query>,
  options?: BatchOptions,
): AsyncGenerator<BatchAnswer<Query, PathResult | CostResult>, void>;
export function findPaths<Query extends PathQuery>(
  grid: Grid,
  queries: BatchSource<Query>,
  options: BatchOptions = {},
): AsyncGenerator<BatchAnswer<Query, PathResult | CostResult>, void> {
  if (typeof queries !== 'object' || !queries || !(Symbol.iterator in queries || Symbol.asyncIterator in queries)) {
    throw badArgument('queries', 'a list or a stream of queries', queries);
  }
  if (typeof options !== 'object' || !options) throw badArgument('the options of findPaths', 'an object', options);
  const { workers = Math.min(availableParallelism(), MAX_WORKERS), ...pathOptions } = options;
  checkNumber(checkWhole(workers, 'workers', 1), 'workers', 1, MAX_WORKERS);
  // A trial query refuses bad options once, here, instead of once for every query.
  findPath(grid, { from: { x: 0, y: 0 }, to: { x: 0, y: 0 } }, pathOptions);
  return answerInOrder({ grid: gridToData(grid, { shared: true }), options: pathOptions }, workers, queries);
}

async function* answerInOrder<Query extends PathQuery>(
  setup: Setup,
  workers: number,
  queries: BatchSource<Query>,
): AsyncGenerator<BatchAnswer<Query, PathResult | CostResult>, void> {
  let wake = (): void => {};
  const pool = openPool(setup, workers, () => wake());
  const inbox = new Inbox(queries, () => wake());
  const chunks: Chunk<Query>[] = [];
  try {
    for (;;) {
      while (inbox.size > 0 && chunks.length < pool.capacity) chunks.push(send(pool, inbox.take(pool.chunkSize)));
      if (chunks.length === 0 && inbox.ended) return inbox.rethrow();
      if (!chunks[0]?.outcomes) {
        if (pool.failure) throw pool.failure;
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      const { items, outcomes } = chunks.shift() as Required<Chunk<Query>>;
      let next = 0;
      for (const item of items) {
        yield item instanceof GridrouteError
          ? { query: undefined, error: item }
          : unpackOutcome(item, outcomes[next++]);
      }
    }
  } finally {
    inbox.close();
    await pool.close();
  }
}

function send<Query extends PathQuery>(pool: Pool, items: (Query | GridrouteError)[]): Chunk<Query> {
  const chunk: Chunk<Query> = { items };
  const queries = items.filter((item): item is Query => !(item instanceof GridrouteError));
  pool.submit(queries, (outcomes) => {
    chunk.outcomes = outcomes;
  });
  return chunk;
}
