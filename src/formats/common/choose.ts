// Picking a layer, a level or a sheet by the name that the user gave.
import { type ErrorCode, GridrouteError, show } from '../../core/errors.js';
import { listed } from './faults.js';

/** The file has several layers or levels, and the options pick none. Set `option` to one of `choices`. */
export class ChoiceError extends GridrouteError {
  readonly option: 'layer' | 'level';
  readonly choices: string[];

  constructor(code: ErrorCode, message: string, option: 'layer' | 'level', choices: string[]) {
    super(code, message);
    this.option = option;
    this.choices = choices;
  }
}

/** The workbook has several sheets, and the options pick none. Set `sheet` to one of `choices`. */
export class SheetChoiceError extends GridrouteError {
  readonly option = 'sheet' as const;
  readonly choices: string[];

  constructor(code: ErrorCode, message: string, choices: string[]) {
    super(code, message);
    this.choices = choices;
  }
}

export interface Named {
  name: string;
  /** The name after those of its groups or its world, with slashes between. */
  path: string;
}

/** A different label for each item: its path, with #1, #2 and so on where paths repeat. */
function labelsOf(items: readonly Named[]): string[] {
  const totals = new Map<string, number>();
  for (const { path } of items) totals.set(path, (totals.get(path) ?? 0) + 1);
  const seen = new Map<string, number>();
  return items.map(({ path }) => {
    seen.set(path, (seen.get(path) ?? 0) + 1);
    return totals.get(path) === 1 ? path : `${path}#${seen.get(path)}`;
  });
}

type Wanted = string | number | undefined;

/** The item meant by a label, a name in any letter case, or a number from 0; or the only one, if none is `wanted`. */
export const choose = <Item extends Named>(
  items: readonly Item[],
  wanted: Wanted,
  option: 'layer' | 'level',
  kind: string,
): Item =>
  pick(items, wanted, option, kind, (code, message, choices) => new ChoiceError(code, message, option, choices));

export const chooseSheet = <Item extends Named>(items: readonly Item[], wanted: Wanted): Item =>
  pick(items, wanted, 'sheet', 'sheet', (code, message, choices) => new SheetChoiceError(code, message, choices));

function pick<Item extends Named>(
  items: readonly Item[],
  wanted: Wanted,
  option: string,
  kind: string,
  failure: (code: ErrorCode, message: string, choices: string[]) => GridrouteError,
): Item {
  const labels = labelsOf(items);
  const matches = wanted === undefined ? [...items.keys()] : matching(items, labels, wanted);
  if (matches.length === 1) return items[matches[0]];
  if (matches.length === 0) {
    const others = items.length === 0 ? 'there are none' : `there are ${listed(labels, 100)}`;
    throw failure('BAD_ARGUMENT', `no ${kind} is called ${show(wanted)}; ${others}`, labels);
  }
  const choices = matches.map((index) => labels[index]);
  const message = `${choices.length} ${kind}s could be meant; choose with \`${option}\` among ${listed(choices, 100)}`;
  throw failure('AMBIGUOUS', message, choices);
}

function matching(items: readonly Named[], labels: readonly string[], wanted: string | number): number[] {
  if (typeof wanted === 'number') return wanted < items.length ? [wanted] : [];
  const lower = wanted.toLowerCase();
  const tests: ((item: Named, index: number) => boolean)[] = [
    (_, index) => labels[index] === wanted,
    ({ name, path }) => name === wanted || path === wanted,
    ({ name, path }) => name.toLowerCase() === lower || path.toLowerCase() === lower,
    (_, index) => String(index) === wanted,
  ];
  for (const test of tests) {
    const found = items.flatMap((item, index) => (test(item, index) ? [index] : []));
    if (found.length > 0) return found;
  }
  return [];
}

/** The layers that `layer` names, in the file's order. */
export function chooseLayers<Item extends Named>(
  items: readonly Item[],
  wanted: string | number | readonly (string | number)[] | undefined,
  kind: string,
): Item[] {
  const chosen = new Set([wanted].flat().map((one) => choose(items, one, 'layer', kind)));
  return items.filter((item) => chosen.has(item));
}
