import type { Cell } from 'gridroute';
import type { Query } from './generated-maps.ts';
import { peer } from './peers.ts';

/** A map as every peer is given it: `costs[y][x]`, with Infinity for a wall, and no corner cutting. */
export interface Ground {
  costs: number[][];
  moves: 4 | 8;
}

export interface Contender {
  /** What the peer needs between two searches. It is not timed. */
  reset?: () => void;
  find: (query: Query) => Cell[] | Promise<Cell[]>;
}

export interface PathPeer {
  name: string;
  takesWeights: boolean;
  setUp: (ground: Ground) => Contender;
}

type Pair = [number, number];

const cellsOf = (pairs: Pair[] | null): Cell[] => (pairs ?? []).map(([x, y]) => ({ x, y }));

function eachCell({ costs }: Ground, visit: (x: number, y: number, cost: number) => void): void {
  for (const [y, row] of costs.entries()) for (const [x, cost] of row.entries()) visit(x, y, cost);
}

/** The cost of a step between neighbours, or Infinity if the rules forbid it. */
export function stepCost({ costs, moves }: Ground, from: Cell, to: Cell): number {
  const cost = (x: number, y: number): number => costs[y]?.[x] ?? Infinity;
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (dx + dy === 1) return cost(to.x, to.y);
  const allowed = moves === 8 && dx === 1 && dy === 1 && cost(to.x, from.y) + cost(from.x, to.y) < Infinity;
  return allowed ? Math.SQRT2 * cost(to.x, to.y) : Infinity;
}

export interface PathfindingGrid {
  nodes: object[][];
  clone(): PathfindingGrid;
}

type PathfindingFinder = new (options: object) => { findPath(...ends: [...Pair, ...Pair, PathfindingGrid]): Pair[] };

export interface Pathfinding {
  Grid: new (matrix: number[][]) => PathfindingGrid;
  AStarFinder: PathfindingFinder;
  JumpPointFinder: PathfindingFinder;
  DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number };
  Heuristic: { manhattan: unknown; octile: unknown };
}

function pathfinding(kind: 'AStarFinder' | 'JumpPointFinder', { costs, moves }: Ground): Contender {
  const { Grid, DiagonalMovement, Heuristic, [kind]: Finder } = peer<Pathfinding>('pathfinding');
  const clean = new Grid(costs.map((row) => row.map((cost) => +(cost === Infinity))));
  const finder = new Finder({
    diagonalMovement: moves === 8 ? DiagonalMovement.OnlyWhenNoObstacles : DiagonalMovement.Never,
    heuristic: moves === 8 ? Heuristic.octile : Heuristic.manhattan,
  });
  let grid = clean;
  return {
    reset: () => {
      grid = clean.clone();
    },
    find: ({ from, to }) => cellsOf(finder.findPath(from.x, from.y, to.x, to.y, grid)),
  };
}

interface EasyStar {
  setGrid(rows: number[][]): void;
  setAcceptableTiles(tiles: number[]): void;
  setTileCost(tile: number, cost: number): void;
  enableSync(): void;
  enableDiagonals(): void;
  disableCornerCutting(): void;
  findPath(...query: [...Pair, ...Pair, (path: Cell[] | null) => void]): void;
  calculate(): void;
}

function easystar({ costs, moves }: Ground): Contender {
  const finder = new (peer<{ js: new () => EasyStar }>('easystarjs').js)();
  const tiles = [...new Set(costs.flat())].filter((cost) => cost < Infinity);
  finder.setGrid(costs.map((row) => row.map((cost) => (cost < Infinity ? cost : 0))));
  finder.setAcceptableTiles(tiles);
  for (const tile of tiles) finder.setTileCost(tile, tile);
  finder.enableSync();
  finder.disableCornerCutting();
  if (moves === 8) finder.enableDiagonals();
  return {
    find: ({ from, to }) => {
      let found: Cell[] = [];
      finder.findPath(from.x, from.y, to.x, to.y, (path) => {
        found = path?.length === 0 ? [from] : (path ?? []);
      });
      finder.calculate();
      return found;
    },
  };
}

interface Ngraph {
  addNode(id: number, data: Cell): void;
  addLink(from: number, to: number, data: number): void;
}

type NgraphFinder = (graph: Ngraph, options: object) => { find(from: number, to: number): { data: Cell }[] };

function ngraph(kind: 'aStar' | 'nba', ground: Ground): Contender {
  const graph = peer<() => Ngraph>('ngraph.graph')();
  const id = ({ x, y }: Cell): number => y * ground.costs[0].length + x;
  const oriented = new Set(ground.costs.flat()).size > 2;
  eachCell(ground, (x, y, cost) => cost < Infinity && graph.addNode(id({ x, y }), { x, y }));
  eachCell(ground, (x, y, cost) => {
    for (let around = oriented ? 0 : 5; around < 9 && cost < Infinity; around++) {
      const to = { x: x + (around % 3) - 1, y: y + Math.floor(around / 3) - 1 };
      const step = stepCost(ground, { x, y }, to);
      if (step < Infinity) graph.addLink(id({ x, y }), id(to), step);
    }
  });
  const saving = ground.moves === 8 ? 2 - Math.SQRT2 : 0;
  const finder = peer<Record<typeof kind, NgraphFinder>>('ngraph.path')[kind](graph, {
    oriented,
    distance: (_from: unknown, _to: unknown, link: { data: number }) => link.data,
    heuristic: ({ data: a }: { data: Cell }, { data: b }: { data: Cell }) => {
      const dx = Math.abs(a.x - b.x);
      const dy = Math.abs(a.y - b.y);
      return dx + dy - saving * Math.min(dx, dy);
    },
  });
  return {
    find: ({ from, to }) =>
      finder
        .find(id(from), id(to))
        .map((node) => node.data)
        .reverse(),
  };
}

interface FastAstar {
  Grid: new (size: { col: number; row: number }) => { setWalkAt(x: number, y: number, open: boolean): void };
  Astar: new (
    grid: unknown,
    options: object,
  ) => { search(from: Pair, to: Pair, options: object): Promise<Pair[] | null> };
}

function fastAstar(ground: Ground): Contender {
  const { Grid, Astar } = peer<FastAstar>('fast-astar');
  const grid = new Grid({ col: ground.costs[0].length, row: ground.costs.length });
  eachCell(ground, (x, y, cost) => cost === Infinity && grid.setWalkAt(x, y, false));
  // Its WebAssembly search, the default on large maps, ignores `rightAngle`; its JavaScript one obeys it.
  const finder = new Astar(grid, ground.moves === 4 ? { prefer: 'ultra' } : {});
  const options = { rightAngle: ground.moves === 4, optimalResult: true };
  return { find: async ({ from, to }) => cellsOf(await finder.search([from.x, from.y], [to.x, to.y], options)) };
}

export const PATH_PEERS: readonly PathPeer[] = [
  { name: 'pathfinding A*', takesWeights: false, setUp: (ground) => pathfinding('AStarFinder', ground) },
  { name: 'pathfinding JPS', takesWeights: false, setUp: (ground) => pathfinding('JumpPointFinder', ground) },
  { name: 'easystarjs', takesWeights: true, setUp: easystar },
  { name: 'ngraph.path A*', takesWeights: true, setUp: (ground) => ngraph('aStar', ground) },
  { name: 'ngraph.path NBA*', takesWeights: true, setUp: (ground) => ngraph('nba', ground) },
  { name: 'fast-astar', takesWeights: false, setUp: fastAstar },
];
