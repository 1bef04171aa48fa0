import { expect, test } from 'vitest';
import { at, planOf, sceneOf } from '../playground/support.js';
import { PHONE, useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();

const WIDE = sceneOf([`S${'.'.repeat(38)}G`, ...Array(19).fill('.'.repeat(40))], { mode: 'tour', stops: [at(20, 10)] });
const GAP = sceneOf(['S.#.G', '.....', '..#.o']);

test('on a phone, a touch beside a stop uses the tool, and the hint and the cell stay in view', async () => {
  const app = await host.openScene(WIDE, PHONE);
  for (const [tool, x] of [
    ['Wall', 21],
    ['Stop', 19],
  ]) {
    await app.choose(tool);
    const point = await app.pointOf(x, 10, WIDE.map.terrain);
    await app.page.touchscreen.tap(point.x, point.y);
  }
  expect(await app.text('#readout')).toContain('19, 10');
  expect(await app.page.locator('#hint').isVisible()).toBe(true);
  const scene = await app.scene();
  expect([scene.stops, planOf(scene)[10][21]]).toEqual([[at(20, 10), at(19, 10)], '#']);
});

test('on a phone, a notice is in view wherever the panel is scrolled to, and never on the map', async () => {
  const app = await host.openScene(sceneOf('S.G'), PHONE);
  await app.choose('Both');
  const [notice, map] = await Promise.all(['.notice', '#map'].map((it) => app.page.locator(it).boundingBox()));
  expect(notice.y).toBeGreaterThanOrEqual(map.y + map.height);
  expect(notice.y + notice.height).toBeLessThanOrEqual(PHONE.viewport.height);
});

test('on a phone held sideways, the map and the answer are both above the fold', async () => {
  const app = await host.open('', { ...PHONE, viewport: { width: 760, height: 360 } });
  await app.answer();
  for (const part of ['#map', '#headline']) {
    const { y, height } = await app.page.locator(part).boundingBox();
    expect([y + height <= 360, height > 25]).toEqual([true, true]);
  }
});

test('a drag from a wall paints, woods and walls spare what is there, and Pan and Esc change nothing', async () => {
  const app = await host.openScene(GAP);
  await app.drag(GAP, at(2, 0), at(2, 2));
  await app.drag(GAP, at(3, 2), at(4, 2));
  await app.choose('Woods ×3');
  await app.drag(GAP, at(1, 1), at(3, 1));
  await app.drag(GAP, at(0, 1), at(0, 2), () => app.keys('Escape'));
  await app.choose('Pan');
  await app.drag(GAP, at(0, 0), at(1, 0));
  const scene = await app.scene();
  expect([planOf(scene), scene.start]).toEqual([['..#..', '.,#,.', '..##.'], at(0, 0)]);
});

test('a slow double click builds once, and says so', async () => {
  const app = await host.openScene(sceneOf(['S...G', '.....', '.....'], { mode: 'block' }));
  await app.answer();
  const { x, y } = await app.page.getByRole('button', { name: 'Build these walls' }).boundingBox();
  await app.page.mouse.click(x + 9, y + 9);
  await app.page.waitForTimeout(600);
  await app.page.mouse.click(x + 9, y + 9);
  await eventually(() => app.text('.notice')).toContain('Built 1 wall');
  expect(
    planOf(await app.scene())
      .join('')
      .match(/#/g),
  ).toHaveLength(1);
});

test('no control shows through a notice, or takes a click that is meant for it', async () => {
  const app = await host.open('', { viewport: { width: 1280, height: 560 } });
  await app.drop({ 'map.csv': 'a,b,c\nd,e,f\n' });
  await app.shows('map.csv');
  const covered = await app.page.locator('.notice').evaluate((notice) => {
    const { left, top, width, height } = notice.getBoundingClientRect();
    const heights = Array.from({ length: height - 4 }, (_, i) => top + 2 + i);
    return heights.filter((y) => !notice.contains(document.elementFromPoint(left + 0.7 * width, y)));
  });
  expect(covered).toEqual([]);
});
