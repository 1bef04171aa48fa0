import { expect, test } from 'vitest';
import { at, sceneOf } from '../playground/support.js';
import { DESKTOP, useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();

const HALL = sceneOf([...Array(6).fill('..........#..'), 'S...........G'], {
  mode: 'crowd',
  crowd: { count: 10, to: 'goal', rate: 30 },
});

const ticksOf = async (app) => Number(/Tick ([\d,]+)/.exec(await app.text('#ticks'))[1].replace(',', ''));

test('the units gather at a goal that is dragged, and notice a wall that is drawn', async () => {
  const app = await host.openScene(HALL);
  const caption = () => app.text('#caption');
  await eventually(caption).toBe('have gathered at the goal');
  await app.drag(HALL, at(12, 6), at(2, 3));
  const beside = await app.pointOf(1, 3, HALL.map.terrain);
  await eventually(() => app.colourAt(beside)).not.toBe('#fdfcf8');
  await eventually(caption).toBe('have gathered at the goal');
  await app.drag(HALL, at(10, 5), at(10, 6));
  await app.drag(HALL, at(2, 3), at(12, 0));
  await eventually(caption).toBe('have no path to the goal');
  await app.press('Undo');
  await eventually(caption).toBe('have gathered at the goal');
});

test('with reduced motion the crowd waits for Play, and takes a new count while it stands', async () => {
  const app = await host.openScene(HALL, { ...DESKTOP, reducedMotion: 'reduce' });
  expect(await app.answer()).toBe('10 units');
  await app.page.getByRole('slider', { name: 'Units' }).fill('20');
  expect([await app.answer(), await ticksOf(app)]).toEqual(['20 units', 0]);
  await app.press('Play');
  await eventually(() => ticksOf(app)).toBeGreaterThan(3);
});

test('the example has hundreds of units, which reach goals; a rule that a crowd cannot keep is explained', async () => {
  const app = await host.open();
  await app.example('Rush hour');
  expect(await app.answer()).toBe('300 units');
  await eventually(() => app.text('#ticks')).toMatch(/[1-9]\d* goals reached/);
  await app.page.getByRole('slider', { name: 'Unit size' }).fill('2');
  await eventually(() => app.text('#headline')).toMatch(/^No answer.*one cell/);
  await app.press('Undo');
  expect(await app.answer()).toBe('300 units');
});
