// The flags for lists that name their places by label, and for bins in racks.
import { InvalidArgumentError, type Option } from 'commander';
import type { Faces, Side } from '../formats/index.js';
import { flag, section, textFlag } from './flags.js';

export interface ListFlags {
  placeColumn?: string;
  orderColumn?: string;
  stopsSheet?: string;
}

const SIDES: Readonly<Record<Side, readonly string[]>> = {
  north: ['north', 'n', 'up', 'top'],
  east: ['east', 'e', 'right'],
  south: ['south', 's', 'down', 'bottom'],
  west: ['west', 'w', 'left'],
};

function parseFaces(text: string): Faces {
  if (text === 'long') return text;
  return text
    .toLowerCase()
    .split(/[\s,+-]+/)
    .flatMap((word) => (/^[nesw]+$/.test(word) ? [...word] : word))
    .map((word) => {
      const side = (Object.keys(SIDES) as Side[]).find((name) => SIDES[name].includes(word));
      if (!side) throw new InvalidArgumentError('It must be long, or sides such as east,west.');
      return side;
    });
}

export function facesFlag(): Option {
  return flag('--faces [sides]', "as --adjacent, but only from a rack's long sides, or from those named: east,west")
    .argParser(parseFaces)
    .preset('long');
}

export function columnFlags(own: Option[]): Option[] {
  return section('Reading the list', [
    textFlag('--place-column <name>', 'the column of labels (default: Bin or Location)'),
    textFlag('--order-column <name>', 'the column of orders or groups (default: Order)'),
    ...own,
  ]);
}

/** Where only the list is a workbook, --sheet means the list's sheet. */
export function withListSheet<Flags extends { sheet?: string | number }>(
  flags: Flags,
  map: string,
  lists: readonly string[],
  option: keyof Flags,
): Flags {
  const isWorkbook = (file: string): boolean => /\.xls[xm]$/i.test(file);
  if (flags[option] !== undefined || isWorkbook(map) || !lists.some(isWorkbook)) return flags;
  return { ...flags, sheet: undefined, [option]: flags.sheet };
}
