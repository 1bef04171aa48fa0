// findPath without preparation, beside the C++ jump point search of Warthog.
import { findPath, gridFromRows } from 'gridroute';
import { figure, geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { spaced, speedSet } from '../lib/speed-set.ts';
import { timeWarm } from '../lib/timing.ts';
import { warthogMicros } from '../lib/warthog.ts';

if (settings.warthog) {
  const ratios: number[] = [];
  const rows = speedSet().map((map) => {
    const queries = spaced(map.queries, 1000);
    const grid = gridFromRows(map.rows, { moves: 8 });
    const pass = (): void => {
      for (const query of queries) findPath(grid, query, { detail: 'turns' });
    };
    const ours = (1000 * timeWarm(pass)) / queries.length;
    const theirs = warthogMicros(map, queries, 'jps2') as number;
    ratios.push(ours / theirs);
    return [map.name, ours, theirs, figure(ours / theirs)];
  });
  printTable('8 moves, turning points: mean µs a query', ['map', 'gridroute', 'Warthog jps2', 'time ratio'], rows);
  printTarget("our time over Warthog's, geometric mean", geometricMean(ratios), 'at most', 1);
} else console.log('\nPass --warthog PATH to compare with Warthog.');
