import { BAD_INPUT, type CommandSpec } from './command.js';
import { runProgram } from './program.js';
import { writeError } from './terminal.js';

/** The entry of each bundle, with the commands that it holds. */
export async function main(commands: readonly CommandSpec[], args: readonly string[]): Promise<void> {
  try {
    process.exitCode = await runProgram(commands, args);
  } catch (error) {
    // Node's own exit code for a crash is 1, which a script would take for "no way".
    writeError(`gridroute failed; please report this:\n${error instanceof Error ? error.stack : error}\n`);
    process.exit(BAD_INPUT);
  }
}
