import { readFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { submissionPath } from '../../bench/puzzles/runtimes.ts';

/** Returns a function that runs a built submission on one input, with `gets` and `print` as its only globals. */
export function bareShell(name) {
  const script = new Script(`(function (gets, print) {${readFileSync(submissionPath(name), 'utf8')}\n})`);
  const main = script.runInContext(createContext());
  return (input) => {
    const lines = input.split('\n');
    const printed = [];
    main(
      () => lines.shift() ?? '',
      (line) => printed.push(line),
    );
    return printed.join('\n');
  };
}
