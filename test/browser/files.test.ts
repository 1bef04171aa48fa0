import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { decode } from 'fast-png';
import { readMap } from 'gridroute/formats';
import { expect, test } from 'vitest';
import { MAP_WRITERS } from '../../bench/samples/maps.js';
import { readFragment } from '../../playground/link/fragment.js';
import { writeMapData } from '../../playground/link/map-data.js';
import { village } from '../../playground/presets/village.js';
import { mapOf } from '../../playground/scene/grid.js';
import { formatNumber } from '../../playground/ui/summaries.js';
import { ROS_FILES, TILED_FILES } from '../playground/map-files.js';
import { runCode } from '../playground/run-code.js';
import { EVERY_FIELD, GAP } from '../playground/stored-links.js';
import { planOf, sceneOf } from '../playground/support.js';
import { useHost } from './harness.js';
import { eventually } from './playground.js';

const host = useHost();

test('a stored link opens whole, and Share gives it back', async () => {
  const app = await host.open(`#${EVERY_FIELD}`);
  await app.shows('Lager «Süd» <b> 🗺');
  expect(await app.scene()).toEqual(await readFragment(EVERY_FIELD));
});

test('the address follows an edit, so that a reload keeps it', async () => {
  const app = await host.open(`#${GAP}`);
  await app.shows('Gap');
  await app.choose('8 ways');
  await app.choose('Always');
  await eventually(async () => (await readFragment(app.page.url().split('#')[1])).map.rules.cornerCutting).toBe(
    'always',
  );
  await app.page.reload();
  await app.shows('Gap');
  expect(await app.answer()).toBe('2.83');
});

test('a bad link or file shows its error and keeps the scene', async () => {
  const app = await host.open(`#${GAP}`);
  await app.shows('Gap');
  const error = () => app.text('.notice.error');
  const bomb = `v1.${deflateSync(Buffer.alloc(2 ** 26, ' ')).toString('base64url')}`;
  const links = { damaged: GAP.slice(0, -20), 'past the limits': bomb, 'version 9': 'v9.abc' };
  for (const [words, fragment] of Object.entries(links)) {
    await app.page.goto(`${host.url}#${fragment}`);
    await eventually(error).toContain(words);
  }
  await app.drop({ 'ragged.txt': '...\n..\n' });
  await eventually(error).toMatch(/ragged\.txt.*line 2/);
  await app.drop({ 'site.yaml': ROS_FILES['site.yaml'] });
  await eventually(error).toContain('site.pgm');
  expect(await app.scene()).toEqual(await readFragment(GAP));
});

test('dropped files resolve each other, a layer is asked for, and undo brings the old scene back', async () => {
  const app = await host.open();
  await app.drop(ROS_FILES);
  await app.shows('site.yaml');
  expect(planOf(await app.scene())).toEqual(['.#.', '...']);
  await app.drop(TILED_FILES);
  await app.page.getByLabel('Rocks').check();
  await app.press('Read the map');
  await app.shows('level.json');
  expect(planOf(await app.scene())).toEqual(['...', '#..']);
  await app.press('Undo');
  await app.shows('site.yaml');
});

test('a picked file is read again with a legend', async () => {
  const app = await host.open();
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.press('Open')]);
  await chooser.setFiles({ name: 'bog.txt', mimeType: 'text/plain', buffer: Buffer.from('S=TF\n..=.\n') });
  await app.shows('bog.txt');
  expect(await app.answer()).toBe('3');
  await app.press('Reading options');
  await app.page.getByLabel(/^walls\W?Char/).fill('T');
  await app.page.getByLabel(/^costs/).fill('==8');
  await app.press('Read again');
  await eventually(() => app.answer()).toBe('12');
});

test.each(['TMX, zstd', 'TMX, gzip', 'PNG'])("%s opens under the page's content security policy", async (format) => {
  const app = await host.open();
  const { data } = MAP_WRITERS[format]([
    [0, 1, 0],
    [0, 0, 0],
  ]);
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.press('Open')]);
  await chooser.setFiles({ name: 'packed', mimeType: 'application/octet-stream', buffer: Buffer.from(data) });
  await app.shows('packed');
  expect(planOf(await app.scene())).toEqual(['.#.', '...']);
});

test('map.json is fetched when the address says so', async () => {
  const { map } = sceneOf('S,G');
  host.files.set('map.json', JSON.stringify({ name: 'served.txt', notes: ['A note.'], ...writeMapData(map) }));
  const app = await host.open('?map');
  await app.shows('served.txt');
  host.files.delete('map.json');
  expect([await app.answer(), await app.text('.notice p')]).toEqual([
    '4',
    expect.stringMatching(/^A note\. The file names no start, goal, stops, or groups/),
  ]);
});

test('the files work from a disk, with no server', async () => {
  const app = await host.open(`${pathToFileURL(resolve('dist/playground/index.html'))}#${GAP}`);
  await app.shows('Gap');
  expect(await app.answer()).toBe('4');
});

test('the exported TypeScript repeats the query of every mode', async () => {
  const app = await host.open();
  await app.page.getByRole('slider', { name: 'Turn cost' }).fill('2');
  await app.choose('One wall');
  for (const mode of ['Path', 'Tour', 'Group', 'Block']) {
    await app.choose(mode);
    await app.answer();
    const shown = await app.text('#headline');
    await app.press('Export');
    await app.press(/^TypeScript/);
    await app.press('Copy');
    await app.page.getByText('Copied', { exact: true }).waitFor();
    const [answer] = runCode(await app.page.evaluate(() => navigator.clipboard.readText()));
    expect(shown.match(/[\d.]+/)[0]).toBe(formatNumber(answer.cost));
    await app.press('Close');
  }
});

test('pictures and the map are saved, offline', async () => {
  const app = await host.open();
  await app.page.context().setOffline(true);
  const png = await app.download('PNG');
  expect([png.name, decode(png.bytes).width > 400]).toEqual(['village.png', true]);
  expect((await app.download('SVG')).bytes.toString()).toMatch(/<svg[\s\S]*Village/);
  const { grid } = await readMap((await app.download('Scene')).bytes);
  expect(planOf({ map: mapOf(grid) })).toEqual(planOf(village()));
  expect(grid.markers('start')).toEqual([village().start]);
});
