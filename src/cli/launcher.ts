// The executable, dist/bin/gridroute.cjs. Compiling the program would take most of a short run, so the build keeps
// V8's bytecode for the usual runs beside each bundle. Any other release of Node compiles the bundle as always.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

type Run = (args: readonly string[]) => Promise<void>;

/** A bundle is one function expression. It is handed `import`, which a script from bytecode cannot use itself. */
type Wrapper = (module: { exports?: { run: Run } }, load: NodeJS.Require, file: string, importModule: unknown) => void;

/** The commands that have a smaller bundle to themselves. */
const OWN_BUNDLE: readonly string[] = ['path', 'puzzle'];

export function loadBundle(command: string): { run: Run; script: Script; bytecodeFile: string } {
  const stem = `${__dirname}/${OWN_BUNDLE.includes(command) ? command : 'all'}`;
  const filename = `${stem}.js`;
  const bytecodeFile = `${stem}-${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined;
  // The bundle is ASCII, which Latin-1 decodes fastest.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const loaded: { exports?: { run: Run } } = {};
  (script.runInThisContext() as Wrapper)(loaded, require, filename, (name: string) => import(name));
  return { run: loaded.exports?.run as Run, script, bytecodeFile };
}

async function launch(args: readonly string[]): Promise<void> {
  await loadBundle(args[0]).run(args);
  // Leaving at once spares the tidying of the heap. All output is written by now, except to a Windows console.
  if (process.platform !== 'win32') process.exit();
}

if (require.main?.filename === __filename) void launch(process.argv.slice(2));
