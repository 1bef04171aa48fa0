// A short run in Firefox. Playwright drives only its own build of it, so Puppeteer drives the system's.
import { findPath } from 'gridroute';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { writeFragment } from '../../playground/link/fragment.js';
import { village } from '../../playground/presets/village.js';
import { gridOf } from '../../playground/scene/grid.js';
import { formatNumber } from '../../playground/ui/summaries.js';
import { sceneOf } from '../playground/support.js';
import { eventually } from './playground.js';
import { findBrowser, servePlayground } from './set-up.js';

let host: Awaited<ReturnType<typeof servePlayground>>;
let browser: Browser;
const faults = [];

beforeAll(async () => {
  host = await servePlayground();
  const executablePath = findBrowser('GRIDROUTE_FIREFOX', ['firefox-esr', 'firefox']);
  browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(async () => {
  await browser?.close();
  host?.server.close();
});

async function open(tail = '') {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(host.url + tail);
  return page;
}

const answers = (page, text) => eventually(() => page.$eval('#value', (value) => value.textContent)).toBe(text);

test('the first scene has its answer', async () => {
  const { map, start, goal } = village();
  await answers(await open(), formatNumber(findPath(gridOf(map), { from: start, to: goal }).cost));
});

test('a link opens, a click paints a wall, a reload keeps it, and a tour is planned', async () => {
  const page = await open(`#${await writeFragment(sceneOf(['o....', 'S...G', '.....']))}`);
  await answers(page, '4');
  await page.click('#map');
  await answers(page, '6');
  await page.reload();
  await answers(page, '6');
  await page.click('#modes ::-p-text(Tour)');
  await answers(page, '2');
});
