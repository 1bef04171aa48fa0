import { expect, test } from 'vitest';
import { at, planOf, sceneOf } from '../playground/support.js';
import { DESKTOP, PHONE, useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();
const ROOM = sceneOf('S......G\n........\n........\n........');

test('by keyboard alone', async () => {
  const app = await host.openScene(ROOM);
  const focused = () => app.page.evaluate(() => document.activeElement.id);
  for (let tabs = 0; tabs < 12 && (await focused()) !== 'map'; tabs++) await app.keys('Tab');
  expect(await app.text('#readout')).toBe('0, 0 · cost 1 · start');

  await app.keys('ArrowRight', 'ArrowRight', 'Space');
  expect(await app.answer()).toBe('9');
  await app.keys('ArrowDown', 'Shift+ArrowDown');
  expect(await app.answer()).toBe('13');
  await app.keys('Control+z');
  expect(await app.answer()).toBe('9');

  await app.keys('n', 'n', 'Enter', 'ArrowDown', 'ArrowDown');
  expect(await app.text('#readout')).toBe('7, 2 · cost 1 · goal');
  await app.keys('Escape');
  expect(await app.text('#readout')).toBe('7, 2 · cost 1');
  await app.keys('ArrowLeft', 'g', '2', 't', 'ArrowLeft', 'Space', 'a', 'ArrowLeft', 'Space');
  expect(await app.answer()).toBe('14');

  const scene = await app.scene();
  expect(scene).toMatchObject({ mode: 'tour', goal: at(6, 2), stops: [at(5, 2)] });
  expect(planOf(scene)).toEqual(['..#.....', '........', '....~...', '........']);
  await app.keys('?');
  expect(await app.page.getByRole('dialog', { name: 'Keys' }).isVisible()).toBe(true);
});

test('by touch: a tap paints, a drag moves, and a pinch zooms without painting', async () => {
  const app = await host.openScene(ROOM, PHONE);
  const session = await app.page.context().newCDPSession(app.page);
  const pointOf = (x, y) => app.pointOf(x, y, ROOM.map.terrain);
  async function swipe(...frames) {
    for (const [i, cells] of frames.entries()) {
      const touchPoints = await Promise.all(cells.map(async ({ x, y }, id) => ({ ...(await pointOf(x, y)), id })));
      await session.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe([at(3, 0)]);
  await eventually(() => app.answer()).toBe('9');
  await swipe([at(7, 0)], [at(7, 2)], [at(6, 3)]);
  await eventually(async () => (await app.scene()).goal).toEqual(at(6, 3));

  const wall = await pointOf(3, 0);
  await eventually(() => app.colourAt(wall)).toBe('#6a7286');
  await swipe([at(3, 2), at(4, 2)], [at(2, 2), at(5, 2)], [at(1, 2), at(6, 2)]);
  await eventually(() => app.colourAt(wall)).not.toBe('#6a7286');
  expect(planOf(await app.scene())).toEqual(['...#....', '........', '........', '........']);
});

test.each([
  [320, 700],
  [390, 700],
  [568, 320],
  [900, 700],
  [1220, 700],
])('at %i × %i, every mode fits and no control covers another', async (width, fold) => {
  const app = await host.open('', { viewport: { width, height: fold } });
  for (const mode of ['Path', 'Tour', 'Group', 'Block', 'Crowd', 'Fleet']) {
    await app.choose(mode);
    const misplaced = await app.page.evaluate(() => {
      const controls = [...document.querySelectorAll(':is(header, main) :is(button, label.choice, canvas)')]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .map((control) => ({ name: control.id || control.textContent, box: control.getBoundingClientRect() }));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const covered = (box) => controls.some((other) => other.box !== box && overlap(box, other.box));
      return controls
        .filter(({ box }) => box.left < 0 || box.right > innerWidth || covered(box))
        .map(({ name }) => name);
    });
    expect([mode, misplaced]).toEqual([mode, []]);
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  const { y, height } = await app.page.locator('#value').boundingBox();
  expect(y + height).toBeLessThan(fold);
});

test('dark follows the system, and the button overrides it', async () => {
  const app = await host.openScene(ROOM, { ...DESKTOP, colorScheme: 'dark' });
  const ground = await app.pointOf(3, 2, ROOM.map.terrain);
  const colours = async () => [
    await app.colourAt(ground),
    await app.page.evaluate(() => getComputedStyle(document.body).color),
  ];
  await eventually(colours).toEqual(['#181c27', 'rgb(236, 238, 245)']);
  await app.press('Dark colours');
  await eventually(colours).toEqual(['#fdfcf8', 'rgb(28, 33, 48)']);
});
