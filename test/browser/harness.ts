// Serves the built playground from a sub-path on loopback as a plain static host would, and opens it in Chromium.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { writeFragment } from '../../playground/link/fragment.js';
import { Playground } from './playground.js';

const FOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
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

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.GRIDROUTE_CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('These tests need Chromium on PATH, or its path in GRIDROUTE_CHROMIUM');
  return found;
}

async function startHost() {
  const files = new Map<string, string | Buffer>(
    readdirSync('dist/playground').map((name) => [name, readFileSync(join('dist/playground', name))]),
  );
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || 'index.html' : '';
    response.writeHead(files.has(name) ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain' });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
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
