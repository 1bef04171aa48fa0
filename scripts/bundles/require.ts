// Writes dist/require/: what `require('gridroute')` finds. Each entry passes on the ES module itself, so a program that
// both imports and requires the package has one copy of it. The declarations are repeated here because TypeScript
// takes their module system from the folder that they lie in.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const OUT = 'dist/require';

/** Copies a declaration file, given by its path within dist/, and those that it refers to. */
function copyTypes(file: string): void {
  if (existsSync(`${OUT}/${file}`)) return;
  mkdirSync(posix.dirname(`${OUT}/${file}`), { recursive: true });
  copyFileSync(`dist/${file}`, `${OUT}/${file}`);
  for (const [, path] of readFileSync(`dist/${file}`, 'utf8').matchAll(/['"](\.\.?\/[\w./-]+)\.js['"]/g)) {
    copyTypes(posix.join(posix.dirname(file), `${path}.d.ts`));
  }
}

const { exports }: { exports: Record<string, { default?: string }> } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const { default: module } of Object.values(exports)) {
  if (!module) continue;
  const file = posix.relative('dist', module);
  copyTypes(file.replace(/\.js$/, '.d.ts'));
  const target = posix.relative(posix.dirname(`${OUT}/${file}`), module);
  writeFileSync(`${OUT}/${file}`, `module.exports = require('${target}');\n`);
}
writeFileSync(`${OUT}/package.json`, '{ "type": "commonjs", "sideEffects": false }\n');
