import { readFileSync } from 'node:fs';
import { type Grid, gridFromRows, type Rules } from 'gridroute';
import { type BenchMap, generateMaps, seeded } from './generated-maps.ts';
import { settings, sharedFolder } from './settings.ts';

const NAMES: readonly string[] = ['brc202d', 'AR0011SR', 'Aftershock', 'maze512-8-0', 'random512-20-0', '16room_000'];

function readMap(folder: string, name: string): BenchMap {
  const lines = (file: string): string[] => readFileSync(`${folder}/${file}`, 'utf8').trim().split(/\r?\n/);
  const rows = lines(`${name}.map`)
    .slice(4)
    .map((line) => Array.from(line, (character) => ('.GS'.includes(character) ? 0 : 1)));
  const queries = lines(`${name}.map.scen`)
    .slice(1)
    .map((line) => line.trim().split(/\s+/).slice(4).map(Number))
    .sort((a, b) => a[4] - b[4])
    .map(([x, y, toX, toY]) => ({ from: { x, y }, to: { x: toX, y: toY } }));
  return { name, rows, queries };
}

/** Six Moving AI maps with their scenarios, or generated maps of the same kinds. */
export function speedSet(): BenchMap[] {
  const folder = sharedFolder('movingai');
  const maps = folder ? NAMES.map((name) => readMap(folder, name)) : generateMaps();
  return maps.filter(({ name }) => settings.maps?.includes(name) ?? true);
}

/** Two more Moving AI maps, of 49² and 256², on which the fixed cost of a call shows; none without the data. */
export function smallMaps(): BenchMap[] {
  const folder = sharedFolder('movingai');
  return folder ? ['arena', 'den520d'].map((name) => readMap(folder, name)) : [];
}

/** `count` evenly spaced items of a list. */
export function spaced<Item>(items: readonly Item[], count: number): Item[] {
  const taken = Math.min(items.length, settings.quick ? Math.ceil(count / 10) : count);
  return Array.from({ length: taken }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / taken)]);
}

/** The map's costs, with each 16×16 block given a seeded cost of 1, 2, 3 or 5. Walls are Infinity. */
export function weightedCosts({ rows }: BenchMap): number[][] {
  const random = seeded(16);
  const across = Math.ceil(rows[0].length / 16);
  const blocks = Array.from({ length: across * Math.ceil(rows.length / 16) }, () => [1, 2, 3, 5][random(4)]);
  return rows.map((row, y) => row.map((wall, x) => (wall ? Infinity : blocks[(y >> 4) * across + (x >> 4)])));
}

export function weightedGrid(map: BenchMap, rules: Rules = {}): Grid {
  return gridFromRows(weightedCosts(map), { cost: (cost) => cost, ...rules });
}
