// Fixed amounts of work for each question, written against any build of the library.
import type * as gridroute from 'gridroute';
import type { Grid } from 'gridroute';
import { type BenchMap, caves, noise, type Query, rooms, seeded, withQueries } from './generated-maps.ts';
import { spaced, speedSet, weightedCosts } from './speed-set.ts';
import { scatter, warehouse } from './tour-cases.ts';

export type Engine = typeof gridroute;

export interface Workload {
  name: string;
  /** Builds what is not timed. The function that it returns does the work, and returns the sum of its answers. */
  setUp(engine: Engine): () => number;
  /** The answer is not proved, so two builds may differ. */
  heuristic?: boolean;
}

interface Kind {
  name: string;
  moves: 4 | 8;
  weighted: boolean;
}

const FOUR: Kind = { name: '4 moves', moves: 4, weighted: false };
const EIGHT: Kind = { name: '8 moves', moves: 8, weighted: false };
const WEIGHTED_FOUR: Kind = { name: 'weighted, 4 moves', moves: 4, weighted: true };
const WEIGHTED_EIGHT: Kind = { name: 'weighted, 8 moves', moves: 8, weighted: true };

function gridOf(engine: Engine, map: BenchMap, { moves, weighted }: Kind): Grid {
  if (!weighted) return engine.gridFromRows(map.rows, { moves });
  return engine.gridFromRows(weightedCosts(map), { moves, cost: (cost) => cost });
}

function costOf(answer: { status: string; cost?: number | null }): number {
  if (answer.status !== 'found') throw new Error(`a query of the benchmark is ${answer.status}`);
  return answer.cost ?? 0;
}

const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

function generated(name: string, rows: number[][]): BenchMap {
  return withQueries(name, rows, 200, seeded(rows.length));
}

const longest = ({ queries }: BenchMap): Query => queries[queries.length - 1];

function paths(maps: readonly BenchMap[], kind: Kind, count: number, prepared = false): Workload {
  return {
    name: `findPath, ${kind.name}, ${maps.length === 1 ? maps[0].name : `${maps.length} maps`}`,
    setUp(engine) {
      const cases = maps.map((map) => ({ grid: gridOf(engine, map, kind), queries: spaced(map.queries, count) }));
      if (prepared) for (const { grid } of cases) engine.prepare(grid);
      return () =>
        sum(cases, ({ grid, queries }) =>
          sum(queries, (query) => costOf(engine.findPath(grid, query, { detail: 'turns' }))),
        );
    },
  };
}

function preparing(map: BenchMap, kind: Kind): Workload {
  return {
    name: `prepare, ${kind.name}, ${map.name}`,
    setUp(engine) {
      const plain = gridOf(engine, map, kind);
      return () => {
        const grid = engine.withRules(plain);
        engine.prepare(grid);
        return costOf(engine.findPath(grid, longest(map)));
      };
    },
  };
}

function tour(map: BenchMap, kind: Kind, count: number, maxWork?: number): Workload {
  const [start, ...stops] = scatter(map.rows, count + 1, seeded(count));
  return {
    name: `planTour, ${count} stops, ${kind.name}, ${map.name}`,
    heuristic: maxWork !== undefined,
    setUp(engine) {
      const grid = gridOf(engine, map, kind);
      return () => costOf(engine.planTour(grid, { start, stops, end: 'start' }, { maxWork }));
    },
  };
}

function tours(): Workload[] {
  const racks = generated('warehouse', warehouse());
  const level = generated('caves 192²', caves(192, 24, 0.58, seeded(1)));
  const random = seeded(200);
  const points = Array.from({ length: 200 }, () => [random(10000), random(10000)]);
  const costs = points.map(([x, y]) => points.map(([toX, toY]) => Math.round(Math.hypot(x - toX, y - toY))));
  const [start, ...cells] = scatter(level.rows, 121, seeded(2));
  const groups = Array.from({ length: 30 }, (_, i) => cells.slice(4 * i, 4 * i + 4));
  return [
    tour(level, EIGHT, 12),
    tour(level, WEIGHTED_FOUR, 12),
    tour(racks, FOUR, 30),
    tour(level, EIGHT, 100, 1e6),
    tour(racks, FOUR, 300, 1e6),
    {
      name: 'orderStops, 200 places',
      heuristic: true,
      setUp: (engine) => () => costOf(engine.orderStops(costs, {}, { maxWork: 1e6 })),
    },
    {
      name: `chooseGroup, 30 groups of 4, ${level.name}`,
      setUp(engine) {
        const grid = gridOf(engine, level, FOUR);
        return () => costOf(engine.chooseGroup(grid, { start, groups }));
      },
    },
  ];
}

function blocks(game: BenchMap): Workload[] {
  const ask = (
    call: string,
    map: BenchMap,
    kind: Kind,
    answer: (engine: Engine, grid: Grid, query: Query) => number,
  ) => ({
    name: `${call}, ${kind.name}, ${map.name}`,
    setUp(engine: Engine): () => number {
      const grid = gridOf(engine, map, kind);
      return () => answer(engine, grid, longest(map));
    },
  });
  const detours = (engine: Engine, grid: Grid, query: Query): number => {
    const answer = engine.detours(grid, query);
    return answer.status === 'found' ? sum(answer.cells, ({ cost }) => cost ?? 0) : Number.NaN;
  };
  const cut = (engine: Engine, grid: Grid, query: Query): number => {
    const answer = engine.minimumCut(grid, query);
    return answer.status === 'found' ? answer.cells.length : Number.NaN;
  };
  const walls = (count: number, maxWork?: number) => (engine: Engine, grid: Grid, query: Query) =>
    costOf(engine.worstBlocks(grid, { ...query, count }, { maxWork }));
  const medium = generated('rooms 128²', rooms(128, 8, seeded(3)));
  const small = generated('noise 64²', noise(64, 20, seeded(4)));
  const tiny = generated('noise 16²', noise(16, 10, seeded(5)));
  return [
    ask('detours', game, FOUR, detours),
    ask('detours', game, EIGHT, detours),
    ask('detours', medium, WEIGHTED_EIGHT, detours),
    ask('sealingCells', game, FOUR, (engine, grid, query) => engine.sealingCells(grid, query).length),
    ask('minimumCut', medium, FOUR, cut),
    ask('worstBlocks, 2 walls', small, EIGHT, walls(2)),
    ask('worstBlocks, 2 walls', small, WEIGHTED_FOUR, walls(2)),
    { ...ask('worstBlocks, 12 walls', tiny, FOUR, walls(12, 1e6)), heuristic: true },
  ];
}

/** The workloads of each question. Each takes some tens of milliseconds. */
export function workloads(): Record<string, Workload[]> {
  const maps = speedSet();
  const level = generated('caves 256²', caves(256, 24, 0.58, seeded(6)));
  const cluttered = generated('noise 128²', noise(128, 20, seeded(7)));
  return {
    path: [
      paths(maps, EIGHT, 20),
      paths(maps, FOUR, 20),
      paths(maps, WEIGHTED_FOUR, 2),
      paths(maps, WEIGHTED_EIGHT, 2),
    ],
    prepared: [
      paths(maps.slice(0, 2), EIGHT, 1000, true),
      paths(maps.slice(0, 2), FOUR, 1000, true),
      paths([cluttered], EIGHT, 200, true),
      paths(maps.slice(0, 1), WEIGHTED_FOUR, 40, true),
      paths(maps.slice(0, 1), WEIGHTED_EIGHT, 40, true),
      preparing(level, EIGHT),
      preparing(level, WEIGHTED_FOUR),
    ],
    tour: tours(),
    block: blocks(maps[0]),
  };
}
