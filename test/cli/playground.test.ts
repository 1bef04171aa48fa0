import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { workspace } from './run.ts';

const { start, expectRefusal } = workspace({ 'tiny.txt': 'S~#\n#.F\n' });
let server = null;
let address = null;

beforeAll(async () => {
  server = start("playground tiny.txt --costs '~=3' --moves 8");
  const failed = server.ended.then(({ stderr }) => [stderr]);
  address = new URL((await Promise.race([once(server.child.stdout, 'data'), failed]))[0]);
});
afterAll(() => server.child.kill());

async function ask(path, options = {}) {
  const sent = request({ host: address.hostname, port: address.port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('it serves the page on loopback', async () => {
  expect(address.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?map$/);
  expect((await ask('/')).headers.location).toBe('/?map');
  expect(await ask('/?map')).toMatchObject({ status: 200, headers: { 'content-type': 'text/html; charset=utf-8' } });
  expect((await ask('/app.js')).headers['content-type']).toMatch(/javascript/);
});

test('map.json holds the map as the flags have it', async () => {
  expect(JSON.parse((await ask('/map.json')).body)).toMatchObject({
    ...{ name: 'tiny.txt', width: 3, height: 2, rules: { moves: 8 }, costs: [1, 1, 3, 1, 0, 2, 1, 2] },
    markers: expect.arrayContaining([{ name: 'F', cells: [{ x: 2, y: 1 }] }]),
  });
});

test('it serves nothing else, and to no other host name', async () => {
  for (const path of ['/level.txt', '/../index.js', '/%2e%2e/index.js', '/%'])
    expect((await ask(path)).status).toBe(404);
  expect((await ask('/map.json', { headers: { host: 'example.test' } })).status).toBe(403);
  expect((await ask('/map.json', { headers: { host: 'localhost.example.test' } })).status).toBe(403);
  expect((await ask('/map.json', { method: 'POST' })).status).toBe(405);
});

test('a port in use, a bad port and a map flag without a map are refused', () => {
  expectRefusal(`playground --port ${address.port}`, /it is in use/);
  expectRefusal('playground --port 70000', /from 0 to 65535/);
  expectRefusal('playground --moves 8', /--moves needs a map/);
});

test('Ctrl-C stops it', async () => {
  server.child.kill('SIGINT');
  expect((await server.ended).status).toBe(0);
});
