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
