// Hexes, edge costs and profiles, on generated maps of 512².
// Hexes: the same queries on odd-r hexes and in rot-js's A* with six neighbours, which must find the same lengths.
// Heights: the same queries on weighted ground, without and with a cost for each level climbed.
// Profiles: the memory that 16 profiles add to a map, once each has answered queries.
import { type Cell, findPath, type Grid, gridFromRows, type ProfileOptions, profile, type Rules } from 'gridroute';
import { caves, maze, noise, type Query, rooms, seeded, withQueries } from '../lib/generated-maps.ts';
import { peer } from '../lib/peers.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { retainedBytes, timeOnce, timeWarm } from '../lib/timing.ts';

interface RotPath {
  compute(x: number, y: number, visit: () => void): void;
}
interface Rot {
  Path: { AStar: new (x: number, y: number, open: (x: number, y: number) => boolean, options: object) => RotPath };
}

const SIDE = 512;
const random = seeded(12);
const maps = Object.entries({
  caves: caves(SIDE, 64, 0.6, random),
  rooms: rooms(SIDE, 16, random),
  maze: maze(SIDE, 8, random),
  noise: noise(SIDE, 20, random),
}).map(([name, rows]) => withQueries(name, rows, settings.quick ? 2 : 10, random));

const ask = (grid: Grid, queries: readonly Query[]): number[] =>
  queries.map((query) => findPath(grid, query)).map((answer) => ('cost' in answer ? answer.cost : Infinity));

function hexes(): void {
  const { AStar } = peer<Rot>('rot-js').Path;
  const table = maps.map(({ name, rows, queries }): [string, number, number, number] => {
    const grid = gridFromRows(rows, { hex: 'odd-r' });
    // rot-js counts half cells along a row.
    const column = ({ x, y }: Cell): number => 2 * x + (y & 1);
    const open = (x: number, y: number): boolean => rows[y]?.[x >> 1] === 0;
    const lengthOf = ({ from, to }: Query): number => {
      let cells = 0;
      new AStar(column(to), to.y, open, { topology: 6 }).compute(column(from), from.y, () => cells++);
      return cells - 1;
    };
    let lengths: number[] = [];
    lengthOf(queries[0]);
    const theirs = timeOnce(() => {
      lengths = queries.map(lengthOf);
    });
    if (String(lengths) !== String(ask(grid, queries))) throw new Error(`${name}: rot-js finds other lengths`);
    const ours = timeWarm(() => ask(grid, queries));
    return [name, ours / queries.length, theirs / queries.length, theirs / ours];
  });
  printTable('Hexes, ms a query', ['map', 'gridroute', 'rot-js', 'lead'], table);
  printTarget('lead over rot-js, geometric mean', geometricMean(table.map((row) => row[3])), 'at least', 30);
}

const heightAt = ({ x, y }: Cell): number => Math.round(6 * Math.sin(x / 23) + 6 * Math.cos(y / 31 + x / 57));
const groundAt = (x: number, y: number): number => 1 + Math.round(1.5 + 1.5 * Math.sin(x / 17) * Math.cos(y / 13));
const weighted = (rows: number[][], rules: Rules): Grid =>
  gridFromRows(rows, { cost: (wall, x, y) => (wall ? Infinity : groundAt(x, y)), ...rules });
const climb = (from: Cell, to: Cell): number => Math.max(0, heightAt(to) - heightAt(from));

function heights(): void {
  const table = maps.flatMap(({ name, rows, queries }) =>
    ([4, 8] as const).map((moves): [string, number, number, number] => {
      const level = weighted(rows, { moves });
      const [plain, hilly] = [level, profile(level, { edgeCost: climb })].map(
        (grid) => timeWarm(() => ask(grid, queries)) / queries.length,
      );
      return [`${name}, ${moves} moves`, plain, hilly, hilly / plain];
    }),
  );
  printTable('Heights, ms a query', ['map', 'cell costs', 'with climbing', 'time ratio'], table);
  printTarget('time ratio, geometric mean', geometricMean(table.map((row) => row[3])), 'at most', 2);
}

function profiles(): void {
  const [{ rows, queries }] = maps;
  const kinds: Record<string, (faction: number) => ProfileOptions> = {
    'costs of its own': (faction) => ({ cost: (cost) => cost + faction }),
    'one cost everywhere': () => ({ cost: (cost) => (cost < Infinity ? 1 : cost) }),
    'rules alone': () => ({ moves: 4 }),
    'costs of its own, unitSize 2': (faction) => ({ cost: (cost) => cost + faction, unitSize: 2 }),
  };
  for (const [kind, optionsOf] of Object.entries(kinds)) {
    const grid = weighted(rows, { moves: 8 });
    ask(grid, queries);
    const { bytes } = retainedBytes(() => {
      const views = Array.from({ length: 16 }, (_, faction) => profile(grid, optionsOf(faction)));
      for (const view of views) ask(view, queries.slice(0, 3));
      return [grid, views];
    });
    printTarget(`bytes a cell for a profile with ${kind}`, bytes / 16 / SIDE ** 2, 'at most', 12);
  }
}

hexes();
heights();
console.log('\n### Profiles\n');
profiles();
