import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPath, gridFromRows } from 'gridroute';
import type { BenchMap, Query } from './generated-maps.ts';
import { settings } from './settings.ts';
import { median } from './timing.ts';

/**
 * The mean µs per query of Warthog's C++ search, by its own clock, as the median of three runs; null unless
 * `--warthog` names the program. It throws if one of Warthog's lengths differs from ours.
 */
export function warthogMicros(map: BenchMap, queries: Query[], algorithm: 'jps2' | 'jps+'): number | null {
  const { warthog } = settings;
  if (!warthog) return null;
  const grid = gridFromRows(map.rows, { moves: 8 });
  const lengths = queries.map((query) => {
    const answer = findPath(grid, query, { detail: 'cost' });
    return answer.status === 'found' ? answer.cost : 0;
  });
  const folder = mkdtempSync(join(tmpdir(), 'gridroute-bench-'));
  const [mapFile, scenarioFile] = [join(folder, 'bench.map'), join(folder, 'bench.scen')];
  const rows = map.rows.map((row) => row.map((wall) => (wall ? '@' : '.')).join(''));
  writeFileSync(mapFile, `type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n${rows.join('\n')}\n`);
  const scenarios = queries.map(({ from, to }, i) =>
    [0, mapFile, grid.width, grid.height, from.x, from.y, to.x, to.y, lengths[i].toFixed(8)].join('\t'),
  );
  writeFileSync(scenarioFile, `version 1\n${scenarios.join('\n')}\n`);
  const runOnce = (): number => {
    const flags = ['--alg', algorithm, '--scen', scenarioFile, '--map', mapFile];
    const output = execFileSync(warthog, flags, { encoding: 'utf8', cwd: folder, stdio: 'pipe', maxBuffer: 1 << 28 });
    const [header, ...lines] = output
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const column = (name: string): number[] => lines.map((line) => Number(line[header.indexOf(name)]));
    const wrong = column('pcost').filter((cost, i) => !(Math.abs(cost - lengths[i]) < 0.05)).length;
    if (wrong > 0 || lines.length !== queries.length)
      throw new Error(`Warthog differs on ${map.name}: ${wrong} lengths`);
    return column('nanos').reduce((sum, nanos) => sum + nanos) / 1000 / queries.length;
  };
  try {
    return median(Array.from({ length: settings.quick ? 1 : 3 }, runOnce));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
