#!/usr/bin/env node
import { BAD_INPUT } from './command.js';
import { COMMANDS } from './commands/index.js';
import { runProgram } from './program.js';
import { writeError } from './terminal.js';

runProgram(COMMANDS, process.argv.slice(2)).then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
  (error) => {
    // Node's own exit code for a crash is 1, which a script would read as "no path".
    writeError(`gridroute failed; please report this:\n${error instanceof Error ? error.stack : error}\n`);
    process.exit(BAD_INPUT);
  },
);
