import assert from 'node:assert/strict';
import { searchStates, searchStatesJob } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';
import { expectRefusal } from '../support/refusal.ts';
import { expectCost, near } from '../support/validate.ts';

/** Floyd and Warshall's costs between all states, where no path goes on from a goal. */
function allCosts(moves, goals) {
  const costs = moves.map((_, a) => moves.map((_, b) => (a === b ? 0 : Infinity)));
  for (const [a, list] of moves.entries()) {
    for (const { state, cost } of goals.includes(a) ? [] : list) costs[a][state] = Math.min(costs[a][state], cost);
  }
  for (const via of costs.keys()) {
    for (const row of costs) for (const b of costs.keys()) row[b] = Math.min(row[b], row[via] + costs[via][b]);
  }
  return costs;
}

const KEYS = [undefined, (n) => `s${n}`, (n) => (n - 9) * 2 ** 20, (n) => n * 2 ** 29, (n) => n / 2, BigInt];

test('it agrees with a naive search on random graphs, with free moves and estimates that are not consistent', () => {
  forSeeds(1500, (roll) => {
    const count = roll.between(1, 30);
    const prices = roll.pick([[1], [0, 1, 2], [0.1, 0.2, 0.3], [1, 5, Infinity]]);
    const move = () => ({ state: roll.below(count), cost: roll.pick(prices) });
    const moves = Array.from({ length: count }, () => Array.from({ length: roll.below(5) }, move));
    const goals = [roll.below(count), roll.below(count)];
    const costs = allCosts(moves, goals);
    const left = costs.map((row) => Math.min(...goals.map((goal) => row[goal])));
    const estimates = left.map((cost) => (roll.chance(0.4) ? 0 : cost * roll.pick([0.5, 1])));
    const problem = {
      start: 0,
      next: roll.pick([(n) => moves[n], (n) => moves[n].values()]),
      isGoal: (n) => goals.includes(n),
      key: roll.pick(KEYS),
      estimate: roll.pick([undefined, (n) => estimates[n]]),
    };
    const allBest = roll.chance(0.5);
    const answer = searchStates(problem, { allBest });
    if (left[0] === Infinity) return assert.deepEqual(answer, { status: 'unreachable', reason: 'no-way' });
    expectCost(answer.cost, left[0]);
    const { states } = answer;
    const priceOf = (to, i) =>
      Math.min(...moves[states[i]].filter(({ state }) => state === to).map(({ cost }) => cost));
    expectCost(
      states
        .slice(1)
        .map(priceOf)
        .reduce((sum, cost) => sum + cost, 0),
      answer.cost,
    );
    assert(states[0] === 0 && goals.includes(states.at(-1)));
    const onBest = [...costs.keys()].filter((n) => near(costs[0][n] + left[n], left[0]));
    assert.deepEqual(
      answer.onBest?.sort((a, b) => a - b),
      allBest ? onBest : undefined,
    );
  });
});

const plane = {
  start: { x: 0, y: 0 },
  next: ({ x, y }) =>
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].map(([dx, dy]) => ({ state: { x: x + dx, y: y + dy }, cost: 1 })),
  isGoal: ({ x, y }) => x === 300 && y === 300,
};

test('on an endless plane it follows its estimate, pauses, and stops at maxStates', () => {
  const job = searchStatesJob({ ...plane, estimate: ({ x, y }) => Math.abs(x - 300) + Math.abs(y - 300) });
  expect(job.step(100)).toBe(false);
  job.step(Infinity);
  expect(job.result.cost).toBe(600);
  expect(job.progress.work).toBeLessThan(2000);
  expect(JSON.parse(JSON.stringify(job.result))).toStrictEqual(job.result);
  expect(searchStates(plane, { maxStates: 1000 })).toEqual({ status: 'stopped', reason: 'max-states' });
});

test('many whole keys keep their numbers as the table grows', () => {
  const next = (n) => [n + 1, n >> 1].map((state) => ({ state, cost: 1 }));
  expect(searchStates({ start: 0, next, isGoal: (n) => n === 99999 }, { maxStates: 100000 }).cost).toBe(99999);
});

test.each([
  [{ next: undefined }, 'BAD_ARGUMENT', /next must be a function/],
  [{ heuristic: () => 0 }, 'UNKNOWN_OPTION', /heuristic/],
  [{ next: () => {} }, 'BAD_ARGUMENT', /what next returns/],
  [{ next: () => [{ x: 1, y: 0 }] }, 'BAD_ARGUMENT', /each move/],
  [{ next: () => [{ state: 1, cost: -1 }] }, 'BAD_COST', /not -1/],
  [{ next: () => [{ state: 1 }] }, 'BAD_COST', /not undefined/],
  [{ key: ({ x, y }) => [x, y] }, 'BAD_ARGUMENT', /key must be a string or a number, not a list/],
  [{ key: ({ x, z }) => x + z }, 'BAD_ARGUMENT', /not NaN/],
  [{ estimate: () => NaN }, 'BAD_ARGUMENT', /what estimate returns/],
  [{ start: { held: new Set() } }, 'BAD_ARGUMENT', /needs a key function/],
])('the fault %o is named', (fault, code, message) => {
  expectRefusal(() => searchStates({ ...plane, ...fault }), code, message);
});
