import { existsSync } from 'node:fs';
import { Command, CommanderError, type ParseOptionsResult } from 'commander';
import { GridrouteError } from '../index.js';
import { escapeTerminal } from '../render/index.js';
import { ANSWERED, BAD_INPUT, type CommandSpec } from './command.js';
import { setCurrentFlags, withFlagNames } from './flag-names.js';
import { packageVersion } from './package-files.js';
import { note, screen, writeError, writeOut } from './terminal.js';

const PLACES_HELP = `
A place is X,Y (column and row, from 0 at the top left) or a marker on the map.
A list also takes CSV files and rect:X1,Y1:X2,Y2. marker:NAME and file:PATH
leave no doubt. On a ROS map, X,Y,YAW adds a yaw in radians.`;

const FOOTER = `
Example:
  printf 'S.#..\\n..#.F\\n.....\\n' | gridroute path - --from S --to F

Each command has its own --help. Exit codes: 0 answered, 1 no path, 2 bad input.`;

class Subcommand extends Command {
  /** A list flag takes every argument after it, so in `--to 3,4 map.txt` the map is moved back to the operands. */
  override parseOptions(args: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(args);
    if (parsed.operands.length > 0) return parsed;
    const lists = this.options.filter(({ variadic }) => variadic).map((list) => this.opts()[list.attributeName()]);
    const isFile = (arg: string): boolean => arg === '-' || (arg !== '.' && existsSync(arg));
    const holders = lists.filter((list) => list?.length > 1 && isFile(list.at(-1)));
    return holders.length === 1 ? { ...parsed, operands: [holders[0].pop()] } : parsed;
  }
}

function define(command: Command, spec: CommandSpec): void {
  command.description(spec.description);
  for (const [syntax, description] of Object.entries(spec.operands)) command.argument(syntax, description);
  for (const option of spec.flags()) command.addOption(option);
  const examples = spec.examples.map((example) => `  gridroute ${spec.name} ${example}`).join('\n');
  const places = command.options.some(({ flags }) => flags.includes('<place')) ? `${PLACES_HELP}\n` : '';
  command.addHelpText('after', `${places}\nExamples:\n${examples}`);
}

function createProgram(): Command {
  const program = new Command('gridroute')
    .description('Fast, exact pathfinding on grid maps: paths, tours, walls, fleets and crowds.')
    .option('-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help of a command')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut,
      writeErr: writeError,
      outputError: (text, write) => write(text.split('\n').map(escapeTerminal).join('\n')),
      getOutHelpWidth: () => screen().columns,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .addHelpText('after', FOOTER);
  return program.on('option:version', () => {
    writeOut(`${packageVersion()}\n`);
    throw new CommanderError(ANSWERED, 'commander.version', '');
  });
}

/** Runs the command that the arguments name, and returns the exit code. */
export async function runProgram(commands: readonly CommandSpec[], args: readonly string[]): Promise<number> {
  const program = createProgram();
  let exitCode = ANSWERED;
  for (const spec of commands) {
    const command = new Subcommand(spec.name).copyInheritedSettings(program).summary(spec.summary);
    define(command, spec);
    command.usage(`${Object.keys(spec.operands).join(' ')} [options]`).action(async () => {
      setCurrentFlags(command.options);
      exitCode = await spec.run(command.args, command.opts() as never);
    });
    program.addCommand(command);
  }
  try {
    // A space in front keeps a place such as -1.5,2 from being taken for a flag.
    await program.parseAsync(
      args.map((arg) => (/^-\.?\d[\d.e+-]*,/.test(arg) ? ` ${arg}` : arg)),
      { from: 'user' },
    );
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ANSWERED : BAD_INPUT;
    if (!(error instanceof GridrouteError)) throw error;
    note(`error: ${withFlagNames(error.message)} [${error.code}]`);
    return BAD_INPUT;
  }
}
