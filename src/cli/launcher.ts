// The executable, dist/bin/gridroute.cjs. Compiling the program would take most of a short run, so the build keeps
// V8's bytecode for the usual commands beside it. Any other release of Node compiles the program as always.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export interface Program {
  main(args: readonly string[]): Promise<void>;
}

/** program.js is one function expression. It is handed `import`, which a script from bytecode cannot use itself. */
type Wrapper = (module: { exports?: Program }, load: NodeJS.Require, file: string, importModule: unknown) => void;

export const bytecodeFile: string = `${__dirname}/program-${process.version}-${process.platform}-${process.arch}.cache`;

export function loadProgram(): { program: Program; script: Script } {
  const filename = `${__dirname}/program.js`;
  const cachedData = existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined;
  // The bundle is ASCII, which Latin-1 decodes fastest.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const loaded: { exports?: Program } = {};
  (script.runInThisContext() as Wrapper)(loaded, require, filename, (name: string) => import(name));
  return { program: loaded.exports as Program, script };
}

if (require.main?.filename === __filename) void loadProgram().program.main(process.argv.slice(2));
