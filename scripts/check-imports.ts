// Checks that imports point down the layout. Usage: check-imports.ts [ROOT]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';

/** From the bottom up. A part may import its own row and those below. */
const LAYERS: readonly (readonly string[])[] = [
  ['src/core'],
  ['src/topology'],
  ['src/map'],
  ['src/movement'],
  ['src/grid'],
  ['src/search'],
  ['src/indexes'],
  ['src/tour', 'src/blockade'],
  ['src/index'],
  ['src/formats', 'src/render'],
  ['src/node', 'src/puzzles'],
  ['src/cli', 'playground', 'bench', 'examples'],
];
const APART: readonly string[] = ['src/tour', 'src/blockade'];
const ENTRY = /^src\/((formats|node|puzzles|render)\/)?index$/;

const layerOf = (part: string): number => LAYERS.findIndex((layer) => layer.includes(part));
const partOf = (module: string): string => module.split('/', module.startsWith('src/') ? 2 : 1).join('/');
const bare = (file: string): string => file.replace(/\.[cm]?[jt]s$/, '');

/** The module of this project that a specifier names, or null for a package. */
function moduleOf(file: string, specifier: string): string | null {
  if (specifier.startsWith('.')) return bare(posix.join(posix.dirname(file), specifier));
  return /^gridroute($|\/)/.test(specifier) ? `src${specifier.slice('gridroute'.length)}/index` : null;
}

/** What is wrong with an import, or null. */
function faultOf(file: string, specifier: string): string | null {
  const part = partOf(bare(file));
  const layer = layerOf(part);
  const module = moduleOf(file, specifier);
  if (module === null) {
    if (layer <= layerOf('src/index')) return 'the engine imports no package';
    return layer < layerOf('src/node') && isBuiltin(specifier) ? `${part} must run in a browser` : null;
  }
  const target = partOf(module);
  if (target === part || module.endsWith('package.json')) return null;
  if (layer === LAYERS.length - 1) return ENTRY.test(module) ? null : `${part} uses public entries only`;
  if (APART.includes(part) && APART.includes(target)) return `${part} and ${target} stay apart`;
  return layerOf(target) < 0 || layerOf(target) > layer ? `${target} is not below ${part}` : null;
}

function sourcesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : sourcesIn(root, path);
    return bare(path) === path ? [] : [path];
  });
}

function faultsIn(root: string, file: string): string[] {
  if (layerOf(partOf(bare(file))) < 0) return [`${file}: it is in no part of the layout`];
  const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), 'utf8'), true, true);
  return importedFiles.flatMap(({ fileName }) => {
    const fault = faultOf(file, fileName);
    return fault ? [`${file} imports ${fileName}: ${fault}`] : [];
  });
}

const root: string = process.argv[2] ?? '.';
const files: string[] = ['src', 'playground', 'bench', 'examples'].flatMap((folder) => sourcesIn(root, folder));
const faults: string[] = files.flatMap((file) => faultsIn(root, file));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`The imports of ${files.length} files follow the layout.`);
