import { transformSync } from 'esbuild';
import * as gridroute from 'gridroute';

/** Runs exported TypeScript against the library, and returns what it logs. */
export function runCode(source: string) {
  const logged = [];
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  new Function('require', 'console', code)((name) => ({ gridroute })[name], { log: (value) => logged.push(value) });
  return logged;
}
