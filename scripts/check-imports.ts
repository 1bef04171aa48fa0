// Checks that imports point down the layout, and that no file imports itself through others.
// Usage: check-imports.ts [ROOT]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';

const SOLVERS: readonly string[] = ['src/tour', 'src/fleet', 'src/crowd', 'src/blockade'];

/** From the bottom up. A part may import its own row and those below. */
const LAYERS: readonly (readonly string[])[] = [
  ['src/core'],
  ['src/topology'],
  ['src/map'],
  ['src/movement'],
  ['src/grid'],
  ['src/search'],
  ['src/indexes'],
  SOLVERS,
  ['src/index'],
  ['src/formats', 'src/render'],
  ['src/node', 'src/puzzles'],
  ['src/cli', 'playground', 'bench', 'examples'],
];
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
  if (part === 'src/fleet' && target === 'src/tour') return null;
  if (SOLVERS.includes(part) && SOLVERS.includes(target)) return `${part} and ${target} stay apart`;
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

/** What a file imports or re-exports, with type-only and dynamic imports. */
function specifiersIn(path: string): string[] {
  return ts.preProcessFile(readFileSync(path, 'utf8'), true, true).importedFiles.map(({ fileName }) => fileName);
}

function layoutFaults(file: string, specifiers: readonly string[]): string[] {
  if (layerOf(partOf(bare(file))) < 0) return [`${file}: it is in no part of the layout`];
  return specifiers.flatMap((specifier) => {
    const fault = faultOf(file, specifier);
    return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
  });
}

/** One circle for each import that leads back to a file still open in a depth-first search. */
function circleFaults(imports: ReadonlyMap<string, readonly string[]>): string[] {
  const fileOf = new Map<string | null, string>([...imports.keys()].map((file) => [bare(file), file]));
  const circles: string[] = [];
  const open: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string): void => {
    const at = open.indexOf(file);
    if (at >= 0) circles.push(`${[...open.slice(at), file].join(' → ')}: the imports form a circle`);
    if (seen.has(file)) return;
    seen.add(file);
    open.push(file);
    for (const target of new Set(imports.get(file)?.map((specifier) => fileOf.get(moduleOf(file, specifier))))) {
      if (target) visit(target);
    }
    open.pop();
  };
  for (const file of imports.keys()) visit(file);
  return circles;
}

const root: string = process.argv[2] ?? '.';
const files: string[] = ['src', 'playground', 'bench', 'examples'].flatMap((folder) => sourcesIn(root, folder));
const imports: Map<string, string[]> = new Map(files.map((file) => [file, specifiersIn(join(root, file))]));
const faults: string[] = [
  ...[...imports].flatMap(([file, specifiers]) => layoutFaults(file, specifiers)),
  ...circleFaults(imports),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`The imports of ${files.length} files follow the layout, with no circles.`);
