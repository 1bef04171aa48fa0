// Opens the built playground in Chromium.
import { type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { writeFragment } from '../../playground/link/fragment.js';
import { Playground } from './playground.js';
import { findBrowser, servePlayground } from './set-up.js';

export const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const findChromium = () => findBrowser('GRIDROUTE_CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);

async function startHost() {
  const { server, files, url } = await servePlayground();
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const faults: string[] = [];

  /** Opens the page at `url` + `tail`, or at a whole address. Errors and requests for anything else are `faults`. */
  async function open(tail = '', options: BrowserContextOptions = DESKTOP) {
    const address = new URL(tail, url);
    const home = new URL('.', address).href;
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (!request.url().startsWith(home) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await page.goto(address.href);
    return new Playground(page);
  }

  const linkTo = async (scene) => `${url}#${await writeFragment(scene)}`;

  async function openScene(scene, options: BrowserContextOptions = DESKTOP) {
    const app = await open(await linkTo(scene), options);
    await app.shows(scene.title);
    return app;
  }

  async function stop() {
    await browser.close();
    server.close();
  }
  return { url, files, browser, faults, open, linkTo, openScene, stop };
}

/** A host for the tests of one file. Each test also fails on any fault of its pages. */
export function useHost() {
  const host = {} as Awaited<ReturnType<typeof startHost>>;
  beforeAll(async () => void Object.assign(host, await startHost()));
  afterEach(async () => {
    for (const context of host.browser.contexts()) await context.close();
    expect(host.faults.splice(0)).toEqual([]);
  });
  afterAll(() => host.stop?.());
  return host;
}
