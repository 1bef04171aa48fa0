// The playground as its user meets it. Nothing here reaches into the page's script.
import { readFileSync } from 'node:fs';
import type { Cell, HexLayout } from 'gridroute';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readFragment } from '../../playground/link/fragment.js';
import type { Scene } from '../../playground/scene/scene.js';
import { Camera } from '../../playground/view/camera.js';

/** Retries for as long as a busy machine may need. */
export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 100 });

export class Playground {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  text(selector: string) {
    return this.page.locator(selector).first().textContent();
  }

  /** Waits for the scene with this title. */
  async shows(title: string) {
    await eventually(() => this.page.title()).toContain(`${title} · `);
  }

  /** The headline, once the work on the present scene is done. */
  async answer() {
    await this.page.waitForSelector('body:not(:has(.notice.work)) #answer[data-status="done"]');
    return this.text('#value');
  }

  press(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  choose(name: string) {
    return this.page.getByRole('radio', { name, exact: true }).click();
  }

  async example(title: string) {
    await this.press('Examples');
    await this.press(new RegExp(`^${title}`));
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The whole scene, as Share gives it. */
  async scene() {
    await this.press('Share');
    await this.page.getByText('Link copied').waitFor();
    await this.press('Dismiss');
    return readFragment(new URL(await this.page.evaluate(() => navigator.clipboard.readText())).hash.slice(1));
  }

  /** Where the centre of a cell is on the screen, while the whole map is in view. */
  async pointOf(x: number, y: number, map: { width: number; height: number }, hex?: HexLayout) {
    const box = await this.page.locator('#map').boundingBox();
    const camera = new Camera();
    camera.frame({ width: Math.round(box.width), height: Math.round(box.height) }, map, hex);
    const centre = camera.centreOf({ x, y });
    return { x: box.x + centre.x, y: box.y + centre.y };
  }

  /** Drags the mouse from one cell of a scene to another. */
  async drag({ map }: Scene, from: Cell, to: Cell, beforeRelease = async () => {}) {
    const [start, end] = await Promise.all(
      [from, to].map(({ x, y }) => this.pointOf(x, y, map.terrain, map.rules.hex)),
    );
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await beforeRelease();
    await this.page.mouse.up();
  }

  /** The colour on the canvas at a point of the screen, as "#rrggbb". */
  colourAt(point: { x: number; y: number }) {
    return this.page.evaluate(({ x, y }) => {
      const canvas = document.querySelector('canvas');
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1);
      return `#${[...data.slice(0, 3)].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    }, point);
  }

  async drop(files: Record<string, string>) {
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of entries) dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, Object.entries(files));
  }

  async download(item: string) {
    await this.press('Export');
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(new RegExp(`^${item}`))]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
