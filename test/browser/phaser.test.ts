// The Phaser example, served by Vite as its instructions say, and played with the mouse in Chromium.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { FLAGS, findChromium } from './harness.js';

/** The tiles have 16 pixels, and the game is shown at three times its size. */
const [TILE, ZOOM] = [16, 3];

test('the courier walks to a click, over the bridge and never through a solid tile', async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), 'gridroute-phaser-'));
  onTestFinished(() => rmSync(cacheDir, { recursive: true }));
  const vite = await createServer({ root: 'examples/phaser', cacheDir, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => vite.close());
  await vite.listen();
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 980, height: 600 } });
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(vite.resolvedUrls.local[0]);

  // As text, since Vitest would rewrite the import.
  await page.evaluate("import('/main.ts').then(({ game }) => void (globalThis.game = game))");
  await page.waitForFunction(() => globalThis.game.scene.scenes[0]?.children?.getByName('courier'));
  await page.evaluate(() => {
    const [scene] = globalThis.game.scene.scenes;
    const courier = scene.children.getByName('courier');
    const layers = scene.children.list.filter((child) => child.layer);
    Object.assign(globalThis, { courier, trodden: new Set() });
    // Phaser's own layers say what the courier stands on.
    scene.events.on('postupdate', () => {
      for (const layer of layers) {
        const tile = layer.getTileAtWorldXY(courier.x, courier.y);
        if (tile) globalThis.trodden.add(tile.properties.solid ? 'solid' : `${tile.x},${tile.y}`);
      }
    });
  });
  const click = (x, y) =>
    page.locator('canvas').click({ position: { x: (x + 0.3) * TILE * ZOOM, y: (y + 0.8) * TILE * ZOOM } });
  const arrival = (...cell) =>
    page.waitForFunction(
      ([x, y]) => globalThis.courier.x === x && globalThis.courier.y === y,
      cell.map((at) => (at + 0.5) * TILE),
    );

  await click(17, 3);
  await arrival(17, 3);
  if (process.env.GRIDROUTE_SCREENSHOT) await page.screenshot({ path: process.env.GRIDROUTE_SCREENSHOT });
  // A tree at the map's edge: the courier stops beside it.
  await click(19, 6);
  await arrival(18, 6);
  const trodden = await page.evaluate(() => [...globalThis.trodden]);
  expect(trodden.filter((tile) => /^1[45],4$/.test(tile))).not.toEqual([]);
  expect(trodden).not.toContain('solid');
  expect(faults).toEqual([]);
});
