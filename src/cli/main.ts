// The entry of the command. It is bundled into dist/bin/gridroute.cjs.
import { BAD_INPUT } from './command.js';
import { runProgram } from './program.js';
import { writeError } from './terminal.js';

runProgram(process.argv.slice(2)).then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
  (error: unknown) => {
    // Node's own exit code for a crash is 1, which a script would take for "no way".
    writeError(`gridroute failed; please report this:\n${error instanceof Error ? error.stack : error}\n`);
    process.exit(BAD_INPUT);
  },
);
