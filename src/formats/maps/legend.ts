// What `walls` and `costs` say about a value, in formats whose cells hold numbers or words.
import { GridrouteError, show } from '../../core/errors.js';
import { listed } from '../common/faults.js';
import { plainNumber } from '../common/numbers.js';
import type { MapOptions } from '../types.js';

/** Numbers match by value, so that 1.0 is 1. */
export type Value = string | number;

function asValue(key: Value): Value {
  const number = typeof key === 'string' ? plainNumber(key) : key;
  return Number.isNaN(number) ? key : number;
}

/** The entries of `walls`. A string lists them between commas. */
export function wallList(walls: MapOptions['walls']): readonly Value[] {
  if (typeof walls !== 'string') return walls ?? [];
  return walls
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
}

export class Legend {
  readonly single: Map<Value, number> = new Map();
  readonly ranges: { key: Value; from: number; to: number; cost: number }[] = [];

  /** An entry that is one of the file's `labels`, such as 01-02, means that label and not a range. */
  constructor({ walls, costs = {} }: MapOptions, labels: ReadonlySet<string> = new Set()) {
    const entries = wallList(walls).map((key): [Value, number] => [key, Infinity]);
    for (const [key, cost] of [...entries, ...Object.entries(costs)]) {
      const range = !labels.has(String(key)) && /^(\d+)-(\d+)$/.exec(String(key));
      if (range && Number(range[1]) > Number(range[2])) {
        throw new GridrouteError('BAD_ARGUMENT', `the range ${show(key)} runs backwards`);
      }
      if (range) this.ranges.push({ key, from: Number(range[1]), to: Number(range[2]), cost });
      else if ((this.single.get(asValue(key)) ?? cost) === cost) this.single.set(asValue(key), cost);
      else throw new GridrouteError('CONFLICTING_OPTIONS', `${show(key)} has two meanings in \`walls\` and \`costs\``);
    }
  }

  /** The cost that the options give a value, if any. A value named alone overrules a range. */
  costOf(value: Value): number | undefined {
    const cost = this.single.get(value);
    if (cost !== undefined || typeof value === 'string') return cost;
    return this.ranges.find(({ from, to }) => value >= from && value <= to)?.cost;
  }

  /** The entries that are not numbers. */
  words(): string[] {
    return [...this.single.keys()].filter((key) => typeof key === 'string');
  }

  /** Refuses an entry that is neither a number nor one of the names in the file. */
  checkWords(names: readonly string[], kind: string): void {
    const known = new Set(names);
    known.delete('');
    const unknown = this.words().find((word) => !known.has(word));
    if (unknown === undefined) return;
    const others = known.size > 0 ? `use numbers, or ${listed([...known], 30)}` : 'use numbers, such as 1,4,10-19';
    throw new GridrouteError('BAD_ARGUMENT', `no ${kind} is called ${show(unknown)}; ${others}`);
  }
}

export const TITLE_ROWS_HINT = 'If that is wrong, `titleRows` gives the number of rows above the map.';

export const ONE_IS_WALL = 'Assumed that 1 is a wall and 0 is open; `walls` says otherwise.';

export const ZERO_IS_WALL = 'No cell can cost 0, so those with 0 are walls; `costs` can give 0 a cost.';
