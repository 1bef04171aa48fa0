// Reading maps: time and memory at 512² and at ten times the cells, and what it takes to refuse each bomb.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { noise, seeded } from '../lib/generated-maps.ts';
import { printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { BOMBS } from '../samples/bombs.ts';
import { MAP_WRITERS, type MapFile, type Rows } from '../samples/maps.ts';
import type { Measurement } from '../samples/measure.ts';

const SIDES: number[] = settings.quick ? [64, 202] : [512, 1619];

const folder: string = mkdtempSync(join(tmpdir(), 'gridroute-formats-'));

/** Plain JavaScript, so that no TypeScript loader adds to the memory that is measured. */
const script: string = buildSync({
  entryPoints: [fileURLToPath(new URL('../samples/measure.ts', import.meta.url))],
  write: false,
}).outputFiles[0].text;

function save(name: string, { data, beside = {} }: Omit<MapFile, 'format'>): string {
  mkdirSync(join(folder, name), { recursive: true });
  for (const [file, content] of Object.entries({ ...beside, map: data }))
    writeFileSync(join(folder, name, file), content);
  return join(folder, name, 'map');
}

/** A process inherits the peak memory of the one that forks it, so a small shell stands between. */
function measure(...files: string[]): Measurement {
  const node = [process.execPath, '--input-type=module', '-', ...files];
  const [command, ...rest] = process.platform === 'win32' ? node : ['sh', '-c', '"$@"; exit $?', 'sh', ...node];
  const { stdout, stderr, status } = spawnSync(command, rest, { input: script, encoding: 'utf8' });
  if (status !== 0) throw new Error(`loading ${files[0]} crashed: ${stderr}`);
  return JSON.parse(stdout);
}

/** With --quick, every fourth. */
function some<Item>(items: Item[]): Item[] {
  return items.filter((_, index) => !settings.quick || index % 4 === 0);
}

function growth(): void {
  const maps: Rows[] = SIDES.map((side) => noise(side, 20, seeded(1)));
  const rows = some(Object.entries(MAP_WRITERS)).map(([name, write]) => {
    const warmUp = save('small', write(noise(32, 20, seeded(2))));
    const [small, large] = maps.map((map) => {
      const result = measure(save('large', write(map)), warmUp);
      const walls = map.reduce((sum, row) => sum + row.reduce((count, wall) => count + wall), 0);
      if (result.walls !== walls)
        throw new Error(`${name}: ${result.outcome}, with ${result.walls} walls for ${walls}`);
      return result;
    });
    const bytesPerCell = (large.addedMegabytes * 2 ** 20) / SIDES[1] ** 2;
    const times = [small.milliseconds, large.milliseconds, large.milliseconds / small.milliseconds];
    return [name, ...times, small.addedMegabytes, large.addedMegabytes, bytesPerCell];
  });
  const sizes = (unit: string): string[] => SIDES.map((side) => `${unit} at ${side}²`);
  printTable(
    'Loading a map with 20% walls, in a fresh process',
    ['format', ...sizes('CPU ms'), 'growth', ...sizes('peak MB added'), 'bytes a cell'],
    rows,
  );
  // Half as much again as linear growth allows for the noise of single runs.
  printTarget(
    'largest growth in time for ten times the cells',
    Math.max(...rows.map((row) => row[3] as number)),
    'at most',
    15,
  );
}

function bombs(): void {
  const results = some(Object.entries(BOMBS)).map(([name, { make, code }]) => {
    const data = make();
    const result = measure(save('bomb', { data }));
    if (result.outcome !== code) throw new Error(`${name}: expected ${code}, got ${result.outcome}`);
    return { name, kilobytes: data.length / 1000, ...result };
  });
  printTable(
    'Refusing hostile files, in a fresh process',
    ['file', 'kB', 'CPU ms', 'peak MB of the process'],
    results.map(({ name, kilobytes, milliseconds, peakMegabytes }) => [name, kilobytes, milliseconds, peakMegabytes]),
  );
  printTarget('slowest refusal, CPU ms', Math.max(...results.map(({ milliseconds }) => milliseconds)), 'at most', 1000);
  printTarget('largest refusal, MB', Math.max(...results.map(({ peakMegabytes }) => peakMegabytes)), 'at most', 200);
}

try {
  growth();
  bombs();
} finally {
  rmSync(folder, { recursive: true });
}
