import { readFileSync } from 'node:fs';
import { orderStops } from 'gridroute';
import { readMatrix } from 'gridroute/formats';
import { describe, expect, it } from 'vitest';
import { dice } from '../support/random.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expectHonest, expectOrder } from '../tour/oracle.ts';

const read = (file) => readFileSync(sharedPath(`tsplib/${file}`), 'utf8');

/** Solves an instance with its cities shuffled, checks the answer, and adds the published optimum. */
async function solve(file, effort = undefined) {
  const roll = dice(1);
  const table = (await readMatrix(read(file))).costs;
  const keys = table.map(() => roll.fraction());
  const order = [...table.keys()].sort((a, b) => keys[a] - keys[b]);
  const costs = order.map((from) => order.map((to) => table[from][to]));
  const optimum = JSON.parse(read('optima.json'))[file.split('.')[0]];
  const answer = orderStops(costs, { end: 'start' }, effort);
  expectOrder(costs, { end: 'start' }, answer);
  expectHonest(answer, optimum);
  return { ...answer, optimum };
}

describe.skipIf(!hasShared('tsplib'))('TSPLIB', () => {
  it.each(['eil51.tsp', 'berlin52.tsp', 'st70.tsp', 'kroA100.tsp', 'ftv33.atsp', 'ftv70.atsp', 'kro124p.atsp'])(
    'proves %s with the default effort',
    async (file) => {
      const { cost, optimal, optimum } = await solve(file);
      expect({ cost, optimal }).toEqual({ cost: optimum, optimal: true });
    },
  );

  it.each(['ch150', 'kroA200', 'a280', 'lin318', 'pcb442', 'rat783', 'pr1002', 'pr2392'])(
    'comes within 1.5% on %s with little effort, and its bound within 3%',
    async (name) => {
      const { cost, lowerBound, optimum } = await solve(`${name}.tsp`, { maxWork: 20000 * Number(/\d+/.exec(name)) });
      expect(cost / optimum).toBeLessThan(1.015);
      expect(lowerBound / optimum).toBeGreaterThan(0.97);
    },
  );
});
