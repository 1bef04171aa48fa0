import type { Option } from 'commander';

/** The exit codes. */
export const ANSWERED = 0;
export const NO_PATH = 1;
export const BAD_INPUT = 2;
/** Ctrl-C came before there was any answer: 128 + SIGINT, as shells have it. */
export const INTERRUPTED = 130;

/** One command of the program. */
export interface CommandSpec<Flags = never> {
  name: string;
  summary: string;
  description: string;
  /** Each argument's syntax, such as `<map>` or `[file]`, with its description. */
  operands: Record<string, string>;
  flags(): Option[];
  /** What follows `gridroute NAME`. */
  examples: string[];
  /** Returns the exit code. Bad input throws a GridrouteError. */
  run(operands: string[], flags: Flags): Promise<number>;
}
