import { orderStops } from 'gridroute';
import { expect, test } from 'vitest';
import { forSeeds } from '../support/random.ts';

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));

test('an order that starts anywhere is the best of all orders', () => {
  forSeeds(200, (dice) => {
    const places = [...Array(dice.between(1, 6)).keys()];
    const costs = places.map((i) => places.map((j) => (i === j ? 0 : dice.chance(0.3) ? Infinity : dice.below(20))));
    const end = dice.pick(['anywhere', 'start', dice.pick(places)]);
    const costOf = (order) =>
      [...order.slice(1), ...(end === 'start' ? [order[0]] : [])].reduce((sum, to, i) => sum + costs[order[i]][to], 0);
    const allowed = permutations(places).filter((order) => typeof end === 'string' || order.at(-1) === end);
    const best = Math.min(...allowed.map(costOf));
    const answer = orderStops(costs, { start: 'anywhere', end });
    expect(answer.cost ?? Infinity).toBe(best);
    if (best === Infinity) return;
    expect(allowed).toContainEqual(answer.order);
    expect([costOf(answer.order), answer.optimal]).toEqual([best, true]);
  });
});

test('a long line of stops is walked from one of its ends', () => {
  const places = Array.from({ length: 60 }, (_, i) => (i * 7 + 30) % 60);
  const costs = places.map((a) => places.map((b) => Math.abs(a - b)));
  expect(orderStops(costs, { start: 'anywhere' }).cost).toBe(59);
});
