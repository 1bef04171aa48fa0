// What a game needs besides a path. Each figure is a warm median, and the sides of a ratio run one after the other.
//
// Sight: 100 open cells of a 256² map look round. Both sides read the same rows through a callback, and collect { x, y }.
//   rot-js's range is a square, so fieldOfView has metric 'chebyshev'. Their rules differ, so the cells seen are given.
// States: each package gets the same neighbours, costs, estimate and keys, in the shape that it asks for, and must return
//   the same cost. abstract-astar has no key, so it gets the keys themselves as states.
// Enclosed goal: a query that fails, asked again on a 512² map; "edited" opens or shuts a random cell before each one.
import {
  type Cell,
  createGrid,
  distanceField,
  fieldOfView,
  findPath,
  fleeField,
  gridFromRows,
  profile,
  searchStates,
} from 'gridroute';
import { caves, noise, rooms, seeded } from '../lib/generated-maps.ts';
import { peer } from '../lib/peers.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { timeOnce, timeWarm } from '../lib/timing.ts';

interface Rot {
  FOV: {
    PreciseShadowcasting: new (
      lightPasses: (x: number, y: number) => boolean,
    ) => { compute(x: number, y: number, radius: number, see: (x: number, y: number) => void): void };
  };
}

/** A problem whose states are their own keys. */
interface Puzzle<State> {
  start: State;
  goal: State;
  neighbours(state: State): State[];
  cost(from: State, to: State): number;
  estimate(state: State): number;
}

type Key = number | string;

function sight(): void {
  const { PreciseShadowcasting } = peer<Rot>('rot-js').FOV;
  const random = seeded(1);
  const maps = {
    open: noise(256, 0, random),
    'pillars 5%': noise(256, 5, random),
    'noise 25%': noise(256, 25, random),
    rooms: rooms(256, 16, random),
    caves: caves(256, 16, 0.4, random),
  };
  const measure = ([name, map]: [string, number[][]]): (string | number)[][] => {
    const grid = gridFromRows(map);
    const eyes: Cell[] = [];
    while (eyes.length < 100) {
      const cell = { x: 32 + random(192), y: 32 + random(192) };
      if (grid.canStand(cell)) eyes.push(cell);
    }
    const theirs = new PreciseShadowcasting((x, y) => map[y][x] === 0);
    const options = { metric: 'chebyshev', opaque: (x: number, y: number) => map[y][x] !== 0 } as const;
    return [8, 30].map((radius) => {
      const byUs = (): number =>
        eyes.reduce((sum, from) => sum + fieldOfView(grid, { from, radius }, options).length, 0);
      const byThem = (): number =>
        eyes.reduce((sum, eye) => {
          const seen: Cell[] = [];
          theirs.compute(eye.x, eye.y, radius, (x, y) => seen.push({ x, y }));
          return sum + seen.length;
        }, 0);
      const [us, them] = [timeWarm(byUs, 150), timeWarm(byThem, 150)];
      return [name, radius, byUs() / 100, byThem() / 100, 10 * us, 10 * them, them / us];
    });
  };
  // Both sides are compiled on maps with and without walls before anything counts.
  Object.entries(maps).slice(0, 2).forEach(measure);
  const rows = Object.entries(maps).flatMap(measure);
  printTable(
    'Field of view, µs',
    ['map', 'radius', 'cells', "rot-js's cells", 'gridroute', 'rot-js precise', 'ratio'],
    rows,
  );
  const ratios = rows.map((row) => row[6] as number);
  printTarget('ratio over rot-js, geometric mean', geometricMean(ratios), 'at least', 5);
  printTarget('least ratio over rot-js', Math.min(...ratios), 'at least', 5);
}

/** Cells of random costs, numbered row by row. */
function weightedCells(side: number): Puzzle<number> {
  const random = seeded(2);
  const costs = Array.from({ length: side * side }, () => 1 + random(9));
  return {
    start: 0,
    goal: side * side - 1,
    neighbours(cell): number[] {
      const found: number[] = [];
      if (cell % side > 0) found.push(cell - 1);
      if (cell % side < side - 1) found.push(cell + 1);
      if (cell >= side) found.push(cell - side);
      if (cell < side * (side - 1)) found.push(cell + side);
      return found;
    },
    cost: (_from, to) => costs[to],
    estimate: (cell) => 2 * (side - 1) - (cell % side) - Math.floor(cell / side),
  };
}

/** The eight-puzzle, as text. */
function slidingTiles(start: string): Puzzle<string> {
  const goal = '12345678_';
  const apart = (a: number, b: number): number => Math.abs((a % 3) - (b % 3)) + Math.abs(((a / 3) | 0) - ((b / 3) | 0));
  const beside = [...goal].map((_, a) => [...goal].map((_, b) => b).filter((b) => apart(a, b) === 1));
  return {
    start,
    goal,
    neighbours(board): string[] {
      const gap = board.indexOf('_');
      return beside[gap].map((at) => {
        const [a, b] = at < gap ? [at, gap] : [gap, at];
        return board.slice(0, a) + board[b] + board.slice(a + 1, b) + board[a] + board.slice(b + 1);
      });
    },
    cost: () => 1,
    estimate(board): number {
      let sum = 0;
      for (let i = 0; i < 9; i++) if (board[i] !== '_') sum += apart(i, board.charCodeAt(i) - 49);
      return sum;
    },
  };
}

/** Each solver returns its path. */
const SOLVERS: Record<string, (puzzle: Puzzle<Key>) => Key[]> = {
  gridroute({ start, goal, neighbours, cost, estimate }): Key[] {
    const answer = searchStates({
      start,
      next: (from) => neighbours(from).map((state) => ({ state, cost: cost(from, state) })),
      isGoal: (state) => state === goal,
      estimate,
    });
    return answer.status === 'found' ? answer.states : [];
  },
  'a-star': ({ start, goal, neighbours, cost, estimate }) =>
    aStar({ start, isEnd: (state: Key) => state === goal, neighbor: neighbours, distance: cost, heuristic: estimate })
      .path,
  'abstract-astar': ({ start, goal, neighbours, cost, estimate }) =>
    abstractAStar.aStar({
      start,
      goal,
      estimateFromNodeToGoal: estimate,
      neighborsAdjacentToNode: neighbours,
      actualCostToMove: (_: unknown, from: Key, to: Key) => cost(from, to),
    }),
  'astar-algorithm'({ start, goal, neighbours, cost, estimate }): Key[] {
    const path = aStarAlgorithm(start, goal, {
      id: (state: Key) => state,
      isGoal: (state: Key) => state === goal,
      getSuccessors: neighbours,
      distance: cost,
      estimate,
    });
    // It leaves out a start that is 0.
    return path[0] === start ? path : [start, ...path];
  },
};

const aStar: (problem: object) => { path: Key[] } = peer('a-star');
const abstractAStar: { aStar(problem: object): Key[] } = peer('abstract-astar');
const aStarAlgorithm: (start: Key, goal: Key, callbacks: object) => Key[] = peer('astar-algorithm');

function states(): void {
  const puzzles: Record<string, Puzzle<Key>> = {
    'weighted cells, 10²': weightedCells(10),
    'weighted cells, 120²': weightedCells(120),
    'eight-puzzle, easy': slidingTiles('413726_58'),
    'eight-puzzle, hard': slidingTiles('7245_6831'),
  };
  const rows = Object.entries(puzzles).map(([name, puzzle]) => {
    const price = (path: Key[]): number =>
      path.slice(1).reduce<number>((sum, to, i) => sum + puzzle.cost(path[i], to), 0);
    const best = price(SOLVERS.gridroute(puzzle));
    const times = Object.values(SOLVERS).map((solve) =>
      price(solve(puzzle)) === best ? timeWarm(() => solve(puzzle), 200) : Infinity,
    );
    const shown = times.map((time) => (time < Infinity ? time : 'wrong cost'));
    return [name, ...shown, Math.min(...times.slice(1)) / times[0]];
  });
  printTable('Search over states, ms', ['problem', ...Object.keys(SOLVERS), 'ratio to the fastest'], rows);
  printTarget('least ratio', Math.min(...rows.map((row) => row[row.length - 1] as number)), 'at least', 1);
}

function enclosedGoal(): void {
  const random = seeded(3);
  const grid = gridFromRows(noise(512, 20, random), { moves: 8 });
  const query = { from: { x: 5, y: 5 }, to: { x: 500, y: 500 } };
  grid.fill({ x: 0, y: 0, width: 12, height: 12 }, 1);
  grid.fill({ x: 495, y: 495, width: 11, height: 11 }, Infinity);
  grid.fill({ x: 496, y: 496, width: 9, height: 9 }, 1);
  const views = [grid, ...[2, 3, 4].map((factor) => profile(grid, { cost: (cost) => factor * cost }))];
  const first = 1000 * timeOnce(() => findPath(grid, query));
  /** The mean of 1,000 queries, so that a rare slow one counts. */
  const again = (viewCount: number, edited: boolean): number =>
    timeWarm(() => {
      for (let i = 0; i < 1000; i++) {
        if (edited) grid.setCost({ x: 20 + random(470), y: 20 + random(470) }, random(5) ? 1 : Infinity);
        if (findPath(views[i % viewCount], query).status !== 'unreachable') throw new Error('the goal is not enclosed');
      }
    });
  const header = ['', 'first', 'again', 'edited', '4 profiles in turn', '4 profiles, edited'];
  const repeats = [again(1, false), again(1, true), again(4, false), again(4, true)];
  printTable('An enclosed goal, µs', header, [['findPath', first, ...repeats]]);
  printTarget('slowest repeat, µs', Math.max(...repeats), 'at most', 100);
}

function fieldsAndLocks(): void {
  const grid = createGrid(256, 256, { moves: 8 });
  const [from, to] = [
    { x: 0, y: 128 },
    { x: 255, y: 128 },
  ];
  const column = (x: number): Cell[] => Array.from({ length: 256 }, (_, y) => ({ x, y }));
  const chain = Array.from({ length: 16 }, (_, i) => ({
    key: { x: 15 * i + 7, y: i % 2 ? 20 : 235 },
    doors: column(15 * i + 15),
  }));
  const decoys = chain.map((lock, i) => (i === 8 ? lock : { ...lock, doors: { x: 15 * i, y: 0 } }));
  // The keys lie about a room, and the doors stand in the one corridor out of it.
  const random = seeded(4);
  const room = createGrid(256, 256, { moves: 8 });
  room.fill({ x: 240, y: 1, width: 16, height: 255 }, Infinity);
  const scattered = Array.from({ length: 12 }, (_, i) => ({
    key: { x: random(240), y: random(256) },
    doors: { x: 241 + i, y: 0 },
  }));
  const calls: Record<string, () => unknown> = {
    distanceField: () => distanceField(grid, { to }),
    'distanceField with startCosts': () => distanceField(grid, { to: [from, to], startCosts: [0, 50] }),
    fleeField: () => fleeField(grid, { from }),
    'findPath, 16 locks in a row': () => findPath(grid, { from, to }, { locks: chain }),
    'findPath, 12 locks in any order': () => findPath(room, { from, to: { x: 255, y: 0 } }, { locks: scattered }),
    'findPath, 16 locks of which one matters': () => findPath(grid, { from, to }, { locks: decoys }),
  };
  const rows = Object.entries(calls).map(([name, call]) => [name, timeWarm(call, 150)]);
  printTable('Fields and locks on an open 256² map with 8 moves', ['call', 'ms'], rows);
}

sight();
states();
enclosedGoal();
fieldsAndLocks();
