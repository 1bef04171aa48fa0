import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from './support.ts';

async function bundle(contents) {
  const options = { bundle: true, minify: true, format: 'esm', write: false };
  return (await build({ ...options, stdin: { contents, resolveDir: root } })).outputFiles[0].text;
}

test('gridFromRows and findPath alone take at most 20 kB, minified and gzipped', async () => {
  const code = await bundle(
    "import { findPath, gridFromRows } from 'gridroute'; globalThis.engine = { findPath, gridFromRows };",
  );
  const bytes = gzipSync(code).length;
  console.log(`gridFromRows and findPath: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(20_000);
  const query = 'engine.findPath(engine.gridFromRows([[0, 0, 0]]), { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } }).cost';
  expect(runInNewContext(`${code};${query}`)).toBe(2);
});

test('gridFromTiled adds at most 10 kB to that', async () => {
  const engine = "import { findPath, gridFromRows } from 'gridroute'; globalThis.engine = { findPath, gridFromRows };";
  const code = await bundle(
    `${engine} import { gridFromTiled } from 'gridroute/formats'; globalThis.read = gridFromTiled;`,
  );
  const bytes = gzipSync(code).length - gzipSync(await bundle(engine)).length;
  console.log(`gridFromTiled: ${bytes} bytes more`);
  expect(bytes).toBeLessThanOrEqual(10_000);
  const map = "{ width: 2, height: 1, layers: [{ type: 'tilelayer', data: [0, 1] }] }";
  expect(runInNewContext(`${code};read(${map}).grid.costAt({ x: 1, y: 0 })`)).toBe(Infinity);
});
