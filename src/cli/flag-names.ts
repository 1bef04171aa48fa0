// The library's messages name its options, as turnCost or `layer`. The command's user knows them as flags.
import type { Option } from 'commander';

/** The user's own text in quotes, which stays as it is; a word in backticks; or a word in camel case that is no path. */
const WORDS = /"(?:[^"\\]|\\.)*"|`(\w+)`|(?<![\w/.-])([a-z]+[A-Z]\w+)(?![\w/]|\.\w)/g;

let flags: readonly Option[] = [];

/** Sets the flags of the command that runs. */
export function setCurrentFlags(options: readonly Option[]): void {
  flags = options;
}

export function withFlagNames(message: string): string {
  const flagOf = (name: string): string | undefined => flags.find((flag) => flag.attributeName() === name)?.long;
  return message
    .replace(/^\w+(?= must be | needs | has | is an empty )/, (name) => flagOf(name) ?? name)
    .replace(/ (\w+): '([\w-]+)'$/, (text, name, value) => (flagOf(name) ? ` ${flagOf(name)} ${value}` : text))
    .replace(WORDS, (word, ticked, camel) => flagOf(ticked ?? camel) ?? word);
}
