import { expect, test } from 'vitest';
import { Heap } from '../../src/core/heap.ts';
import { OpenList } from '../../src/core/open-list.ts';
import { forSeeds } from '../support/random.ts';

/** Pushes and pops at random, never below the last key taken, and compares with a sorted list. */
function exercise(roll, push, pop) {
  const rise = roll.pick([() => roll.below(4), () => roll.fraction() * 3, () => roll.pick([0, 1e-6, 1, 1e6])]);
  const keys = [];
  const waiting = [];
  let last = 0;
  for (let turn = 0; turn < 1500 || waiting.length > 0; turn++) {
    if (turn < 1500 && (waiting.length === 0 || roll.chance(0.6))) {
      keys.push(last + rise());
      waiting.push(keys.length - 1);
      push(keys.at(-1), keys.length - 1);
      continue;
    }
    const least = Math.min(...waiting.map((item) => keys[item]));
    const item = pop();
    if (!waiting.includes(item) || keys[item] > least * (1 + 1e-11))
      throw new Error(`took ${keys[item]} before ${least}`);
    waiting.splice(waiting.indexOf(item), 1);
    last = keys[item];
  }
}

test('the heap gives items in order of key', () => {
  forSeeds(10, (roll) => {
    const heap = new Heap();
    exercise(roll, heap.push.bind(heap), heap.pop.bind(heap));
    expect(heap.size).toBe(0);
  });
});

test('the open list gives items in order of key, whatever span it was told to expect', () => {
  const open = new OpenList();
  forSeeds(40, (roll) => {
    open.reset(roll.pick([1e-320, 0.01, 4, 1000, 1e290]), 1e-9);
    const push = (key, item) => {
      open.key = key;
      open.push(item);
    };
    exercise(roll, push, () => open.pop());
    expect(open.pop()).toBe(-1);
    for (let left = 50; left > 0; left--) push(2e9 + left, left);
  });
});
