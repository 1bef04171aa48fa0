import { expect, test } from 'vitest';
import { summaryOf } from '../../playground/ui/summaries.js';
import { answerOf, at, sceneOf } from './support.js';

const summary = (plan, parts) => {
  const scene = sceneOf(plan, parts);
  return summaryOf(scene, answerOf(scene));
};

test('a stop that is out of reach is named', () => {
  expect(summary(['So#oG'], { mode: 'tour' }).caption).toBe('cost of visiting 1 stop. Out of reach: the stop at 3, 0');
});

test('a walled-in start has no tour', () => {
  expect(summary(['S#ooG'], { mode: 'tour' })).toEqual({
    value: 'No path',
    caption: 'The start is cut off from every stop.',
  });
});

test('a tie between groups is a tie', () => {
  const groups = ['North', 'South'].map((name, i) => ({ name, cells: [at(1, 2 * i)] }));
  expect(summary(['...', 'S.G', '...'], { mode: 'group', groups })).toMatchObject({
    value: 'A tie',
    caption: 'North and South both cost 4',
  });
});

test('a smoothed path is headed by its own length', () => {
  const path = { closest: false, smooth: true, turnCost: 0, prefer: 'any' };
  expect(summary(['S...', '....', '....', '....', '...G'], { path })).toMatchObject({
    value: '5',
    caption: 'length when smoothed; cell by cell it costs 7',
  });
});
