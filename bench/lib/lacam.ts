import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BenchMap } from './generated-maps.ts';
import { settings } from './settings.ts';
import { median } from './timing.ts';

const PLAIN_SEARCH = ['--no-star', '--no-refiner', '--no-scatter', '--no-multi-thread', '--pibt-num', '1'];

/**
 * The ms that LaCAM3's plain search takes to its first plan for a map's queries, by its own clock, as the median of
 * three runs; null unless `--lacam` names the program. It throws if the lower bound is not ours.
 */
export function lacamFirstMs({ name, rows, queries }: BenchMap, lowerBound: number): number | null {
  const { lacam } = settings;
  if (!lacam) return null;
  const folder = mkdtempSync(join(tmpdir(), 'gridroute-bench-'));
  const [mapFile, scenarioFile, logFile] = ['bench.map', 'bench.scen', 'log.txt'].map((file) => join(folder, file));
  const [width, height] = [rows[0].length, rows.length];
  const lines = rows.map((row) => row.map((wall) => (wall ? '@' : '.')).join(''));
  writeFileSync(mapFile, `type octile\nheight ${height}\nwidth ${width}\nmap\n${lines.join('\n')}\n`);
  const units = queries.map(({ from, to }) =>
    [0, 'bench.map', width, height, from.x, from.y, to.x, to.y, 0].join('\t'),
  );
  writeFileSync(scenarioFile, `version 1\n${units.join('\n')}\n`);
  const runOnce = (): number => {
    const files = ['-m', mapFile, '-i', scenarioFile, '-o', logFile, '-l'];
    execFileSync(lacam, [...files, '-N', String(queries.length), '-t', '60', ...PLAIN_SEARCH], { stdio: 'pipe' });
    const log = readFileSync(logFile, 'utf8');
    const value = (key: string): number => Number(new RegExp(`^${key}=(.*)`, 'm').exec(log)?.[1]);
    if (value('solved') !== 1 || value('soc_lb') !== lowerBound) throw new Error(`LaCAM3 differs on ${name}`);
    return value('comp_time_initial_solution');
  };
  try {
    return median(Array.from({ length: settings.quick ? 1 : 3 }, runOnce));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
