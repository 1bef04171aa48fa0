// Shortens the names of the engine's internal fields and methods in dist/. A user's minifier cannot do that, since it
// cannot tell them from public names, and they are a twentieth of a gzipped bundle.
//
// Names are replaced by spelling, in every engine file alike. So a name is kept if it could also mean something else:
// if the public API or the JavaScript library has it, if a string spells it, or if code outside the engine uses it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import ts from 'typescript';

/** The folders that read the engine's insides, and those that read other people's objects. */
const ENGINE: readonly string[] = ['core', 'grid', 'search', 'prepared', 'tour', 'blockade', 'render'];
const OUTSIDE: readonly string[] = ['formats', 'node', 'puzzles'];

function filesIn(root: string, folders: readonly string[], ending: string): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(`${root}/${folder}`, { recursive: true }).map((file) => `${root}/${folder}/${file}`),
    )
    .filter((file) => file.endsWith(ending))
    .sort();
}

/** The texts that `pick` finds among the syntax of some files. */
function collect(files: readonly string[], pick: (node: ts.Node) => ts.Node | undefined): string[] {
  const texts: string[] = [];
  const visit = (node: ts.Node): void => {
    const picked = pick(node);
    if (picked && (ts.isIdentifier(picked) || ts.isStringLiteral(picked))) texts.push(picked.text);
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return texts;
}

function memberName(node: ts.Node): ts.Node | undefined {
  return ts.isClassElement(node) || ts.isTypeElement(node) ? node.name : undefined;
}

function propertyName(node: ts.Node): ts.Node | undefined {
  if (ts.isPropertyAccessExpression(node) || ts.isObjectLiteralElement(node)) return node.name;
  return ts.isBindingElement(node) ? (node.propertyName ?? node.name) : undefined;
}

function libraryNames(): string[] {
  const typedArray = Object.getPrototypeOf(Int32Array);
  const owners = [
    Object,
    Function,
    Array,
    String,
    Number,
    Math,
    Map,
    Set,
    Date,
    Promise,
    RegExp,
    ArrayBuffer,
    typedArray,
  ];
  const names = owners.flatMap((owner) => [owner, owner.prototype ?? {}].flatMap(Object.getOwnPropertyNames));
  return [...names, 'next', 'return', 'throw', 'done', 'value', 'stack', 'message'];
}

export async function shortenNames(): Promise<void> {
  const sources = filesIn('src', ENGINE, '.ts');
  const kept = new Set([
    ...['gridroute', 'render'].flatMap((entry) => readFileSync(`api/${entry}.api.md`, 'utf8').match(/\w+/g) ?? []),
    ...libraryNames(),
    ...collect(sources, (node) => (ts.isStringLiteral(node) ? node : undefined)),
    ...collect(filesIn('src', OUTSIDE, '.ts'), propertyName),
  ]);
  const taken = new Set([...kept, ...collect(sources, propertyName), ...collect(sources, memberName)]);
  const pathSources = sources.filter((file) => /^src\/(core|grid|search)\/[\w-]+\.ts$/.test(file));
  const internal = new Set(collect(pathSources, memberName).filter((name) => !kept.has(name)));
  const letters = [...'etrnsioalhucpfdmgbwvkxyzjq_$ETRNSIOALHUCPFDMGBWVKXYZJQ'];
  const spare = [...letters, ...letters.flatMap((one) => letters.map((two) => one + two))].filter(
    (name) => !taken.has(name),
  );
  const mangleCache = Object.fromEntries([...internal].map((name, i) => [name, spare[i]]));
  const mangleProps = new RegExp(`^(${[...internal].join('|')})$`);
  for (const file of filesIn('dist', ENGINE, '.js')) {
    writeFileSync(file, (await transform(readFileSync(file, 'utf8'), { mangleProps, mangleCache })).code);
  }
}
