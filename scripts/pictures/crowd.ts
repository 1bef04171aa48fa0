import { readFileSync } from 'node:fs';
import { gridFromText, planCrowd } from 'gridroute';
import { type Figure, found } from './figure.ts';

const example = (name: string): string => readFileSync(new URL(`../../examples/data/${name}`, import.meta.url), 'utf8');

/** The robots of the warehouse example, animated. */
export function crowd(): Figure {
  const grid = gridFromText(example('warehouse.txt'));
  const [, ...lines] = example('robots.csv').trim().split('\n');
  const units = lines.map((line) => {
    const [, fromX, fromY, toX, toY] = line.split(',').map(Number);
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
  });
  const { paths } = found(planCrowd(grid, { units }));
  return { panels: [{ grid, units: paths.map((path, unit) => ({ path, name: String(unit + 1) })) }], cellSize: 24 };
}
