// The entry of the program's bundle.
import { BAD_INPUT } from './command.js';
import { runProgram } from './program.js';
import { writeError } from './terminal.js';

export async function main(args: readonly string[]): Promise<void> {
  try {
    process.exitCode = await runProgram(args);
  } catch (error) {
    // Node's own exit code for a crash is 1, which a script would take for "no way".
    writeError(`gridroute failed; please report this:\n${error instanceof Error ? error.stack : error}\n`);
    process.exit(BAD_INPUT);
  }
}
