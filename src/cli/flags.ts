// The kinds of flag. They check only the spelling of a value: what it may be is for the library to say.
import { InvalidArgumentError, Option } from 'commander';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The number that a text spells, or undefined. Unlike Number(), it takes neither an empty text nor hexadecimals. */
export function decimal(text: string): number | undefined {
  const trimmed = text.trim();
  if (/^inf(inity)?$/i.test(trimmed)) return Infinity;
  return DECIMAL.test(trimmed) ? Number(trimmed) + 0 : undefined;
}

/** The two numbers of `X,Y`, or undefined. */
export function pair(text: string): { x: number; y: number } | undefined {
  const [x, y, ...more] = text.split(',').map(decimal);
  return x === undefined || y === undefined || more.length > 0 ? undefined : { x, y };
}

/** A flag with one value. Given twice it is refused, since one of the values would be ignored. */
export function valueFlag<Value>(syntax: string, description: string, parse: (text: string) => Value): Option {
  return new Option(syntax, description).argParser((text: string, previous: Value | undefined): Value => {
    const value = parse(text);
    if (previous !== undefined && previous !== value) throw new InvalidArgumentError('This flag is given twice.');
    return value;
  });
}

export function textFlag(syntax: string, description: string): Option {
  return valueFlag(syntax, description, (text) => text);
}

export function numberFlag(syntax: string, description: string): Option {
  return valueFlag(syntax, description, (text) => {
    const value = decimal(text);
    if (value === undefined) throw new InvalidArgumentError('It must be a number, such as 2 or 1.5.');
    return value;
  });
}

/** A flag that takes one of a few words or numbers. */
export function choiceFlag(syntax: string, description: string, choices: readonly (string | number)[]): Option {
  return valueFlag(syntax, description, (text) => {
    const choice = choices.find((candidate) => String(candidate) === text);
    if (choice === undefined) throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
    return choice;
  });
}

/** A flag with one value, which may be given again for more. */
export function repeatedFlag(syntax: string, description: string): Option {
  return new Option(syntax, description).argParser((text: string, previous: string[] = []) => [...previous, text]);
}

/** A flag without a value, or one whose syntax ends in `...`, which collects values and may be repeated. */
export function flag(syntax: string, description: string): Option {
  return new Option(syntax, description);
}

export function required(option: Option): Option {
  return option.makeOptionMandatory();
}

/** Puts flags under a heading of the help. */
export function section(heading: string, options: Option[]): Option[] {
  return options.map((option) => option.helpGroup(`${heading}:`));
}
