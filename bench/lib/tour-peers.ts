import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Cell } from 'gridroute';
import { peer } from './peers.ts';
import { timeOnce } from './timing.ts';

/** A closed tour to find. `points` is there if the costs come from places in a plane. */
export interface Instance {
  name: string;
  costs: number[][];
  points?: Cell[];
}

/** Returns an order of all cities, found in about `ms` or with the peer's defaults; or null if it cannot take them. */
export type TourPeer = (instance: Instance, ms?: number) => Promise<number[] | null>;

interface Salesman {
  solve(points: Cell[], cooling?: number): number[];
}

interface TspSolver {
  solveTsp(costs: number[][], roundtrip: boolean, options: { N?: number }): Promise<number[]>;
}

/** The cost of a closed tour. Throws unless it visits every city once. */
export function closedCost(costs: number[][], order: readonly number[]): number {
  if (order.length !== costs.length || new Set(order).size !== costs.length) throw new Error('a tour misses a city');
  return order.reduce((sum, city, i) => sum + costs[city][order[(i + 1) % order.length]], 0);
}

/** It cools by a factor each step, so its time beyond its set-up is in inverse proportion to 1 less that factor. */
const salesman: TourPeer = async ({ points }, ms) => {
  const { solve } = peer<Salesman>('salesman.js');
  if (!points || ms === undefined) return points ? solve(points) : null;
  const setUp = timeOnce(() => solve(points, 0.5));
  const trial = Math.max(1, timeOnce(() => solve(points, 1 - 2e-5)) - setUp);
  return solve(points, 1 - (2e-5 * trial) / Math.max(1, ms - setUp));
};

/** The package's own node-gyp is too old for Node 20, so this uses npm's, and the headers beside Node if they are there. */
function buildTspSolver(): void {
  const cwd = fileURLToPath(new URL('../peers/node_modules/node-tspsolver', import.meta.url));
  if (existsSync(join(cwd, 'build/Release/node-tspsolver.node'))) return;
  const prefix = dirname(dirname(process.execPath));
  const gyp =
    process.env.npm_config_node_gyp ?? join(prefix, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
  const headers = existsSync(join(prefix, 'include/node/node.h')) ? [`--nodedir=${prefix}`] : [];
  const env = { ...process.env, CXXFLAGS: '-std=c++17' };
  execFileSync(process.execPath, [gyp, 'rebuild', ...headers], { cwd, env, stdio: 'ignore' });
}

function tspSolver(): TourPeer {
  buildTspSolver();
  const { solveTsp } = peer<TspSolver>('node-tspsolver');
  const timed = async (costs: number[][], N: number): Promise<number> => {
    const start = performance.now();
    await solveTsp(costs, true, { N });
    return performance.now() - start;
  };
  return async ({ costs }, ms) => {
    if (ms === undefined) return (await solveTsp(costs, true, {})).slice(0, -1);
    const setUp = await timed(costs, 1);
    const trial = Math.max(1, (await timed(costs, 1e6)) - setUp);
    return (await solveTsp(costs, true, { N: Math.ceil((1e6 * Math.max(1, ms - setUp)) / trial) })).slice(0, -1);
  };
}

/** The npm packages that order stops, by name. */
export function tourPeers(): Map<string, TourPeer> {
  const peers = new Map([['salesman.js', salesman]]);
  try {
    peers.set('node-tspsolver', tspSolver());
  } catch {
    console.log(
      '\nRunning without node-tspsolver, which could not be built: it needs Python, make and a C++ compiler.',
    );
  }
  return peers;
}

interface Pathfinding {
  Grid: new (rows: number[][]) => { clone(): unknown };
  AStarFinder: new () => { findPath(x: number, y: number, toX: number, toY: number, grid: unknown): unknown[] };
}

/** The table by the package pathfinding, each pair once. The copy of the grid that each search needs is timed apart. */
export function peerTable(rows: number[][], cells: Cell[]): { costs: number[][]; ms: number; copyMs: number } {
  const { Grid, AStarFinder } = peer<Pathfinding>('pathfinding');
  const [grid, finder] = [new Grid(rows), new AStarFinder()];
  const costs = cells.map(() => cells.map(() => 0));
  let [ms, copyMs] = [0, 0];
  for (const [i, a] of cells.entries()) {
    for (const [j, b] of cells.slice(0, i).entries()) {
      const start = performance.now();
      const copy = grid.clone();
      copyMs += performance.now() - start;
      ms += timeOnce(() => {
        costs[i][j] = costs[j][i] = finder.findPath(a.x, a.y, b.x, b.y, copy).length - 1;
      });
    }
  }
  return { costs, ms, copyMs };
}
