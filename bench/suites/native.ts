// findPath without preparation, beside the C++ jump point search of Warthog. The two take turns, and each side's
// quickest pass counts, because a disturbance only ever adds time.
import { findPath, gridFromRows } from 'gridroute';
import type { BenchMap } from '../lib/generated-maps.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { smallMaps, spaced, speedSet } from '../lib/speed-set.ts';
import { timeWarm } from '../lib/timing.ts';
import { warthogMicros } from '../lib/warthog.ts';

function compare(map: BenchMap): [name: string, ours: number, theirs: number, ratio: number] {
  const queries = spaced(map.queries, 300);
  const grid = gridFromRows(map.rows, { moves: 8 });
  const pass = (): void => {
    for (const query of queries) findPath(grid, query, { detail: 'turns' });
  };
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = settings.quick ? 1 : 5; round > 0; round--) {
    ours = Math.min(ours, (1000 * timeWarm(pass, 100)) / queries.length);
    theirs = Math.min(theirs, warthogMicros(map, queries, 'jps2') as number);
  }
  return [map.name, ours, theirs, ours / theirs];
}

if (settings.warthog) {
  const header = ['map', 'gridroute', 'Warthog jps2', 'time ratio'];
  const rows = speedSet().map(compare);
  printTable('8 moves, turning points: mean µs a query', header, rows);
  printTarget("our time over Warthog's, geometric mean", geometricMean(rows.map((row) => row[3])), 'at most', 1);
  printTable('The same on small maps', header, smallMaps().map(compare));
} else console.log('\nPass --warthog PATH to compare with Warthog.');
