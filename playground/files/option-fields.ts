// The options of `readMap` and `readOrders` as the user types them. Movement rules are set in the panel instead.
import type { Rules } from 'gridroute';
import type { MapOptions, ReadOrdersOptions } from 'gridroute/formats';

export interface Field {
  kind: 'switch' | 'text' | 'number' | 'word or number' | 'list' | 'costs';
  about: string;
  example?: string;
  /** Whether a switch is on by default. */
  on?: boolean;
}

/** Under the names that the readers' notes and errors use. The type makes sure that none is missing. */
export const FIELDS: Readonly<Record<Exclude<keyof MapOptions, keyof Rules>, Field>> = {
  walls: { kind: 'text', about: 'Characters, values or tile ids', example: '#X or 1,4,10-19' },
  costs: { kind: 'costs', about: 'The costs of others', example: '~=3, 17=2' },
  digits: { kind: 'switch', about: 'Text, tables: numbers are costs' },
  heights: { kind: 'switch', about: 'Text, tables, images: values are heights' },
  maxClimb: { kind: 'number', about: 'Heights: the most that a step climbs', example: '1' },
  climbCost: { kind: 'number', about: 'Heights: the cost of each level', example: '2' },
  titleRows: { kind: 'number', about: 'Text, tables: rows above the map', example: '1' },
  wallsMatching: { kind: 'text', about: 'Tables: labels that are walls', example: 'A-*' },
  wallFill: { kind: 'list', about: 'Workbooks: fills that are walls', example: 'any' },
  sheet: { kind: 'text', about: 'Workbooks: the sheet', example: 'Floor' },
  format: { kind: 'text', about: 'Read it as this, whatever it looks like', example: 'csv' },
  layer: { kind: 'list', about: 'Tiled, LDtk: the layers of walls', example: 'Trees, Rocks' },
  level: { kind: 'text', about: 'LDtk: the level', example: 'Level_0' },
  wallProperty: { kind: 'text', about: 'Tiled: the property of walls', example: 'collides' },
  openProperty: { kind: 'text', about: 'Tiled: the property of bridges', example: 'bridge' },
  costProperty: { kind: 'text', about: 'Tiled: the property that holds a cost', example: 'cost' },
  threshold: { kind: 'number', about: 'Images: darker is a wall, 0 to 255', example: '128' },
  brightness: { kind: 'switch', about: 'Images: darker costs more' },
  negate: { kind: 'switch', about: 'Images: swap dark and light' },
  unknown: { kind: 'word or number', about: 'ROS: wall, open, or a cost', example: 'wall' },
  inclusive: { kind: 'switch', about: 'ROS: thresholds as Nav2 has them' },
};

export const ORDER_FIELDS: Readonly<Record<Exclude<keyof ReadOrdersOptions, 'name' | 'metres'>, Field>> = {
  orderColumn: { kind: 'text', about: 'The heading of the orders', example: 'Order ID' },
  placeColumn: { kind: 'text', about: 'The heading of the bins', example: 'Bin' },
  loadColumn: { kind: 'text', about: 'The heading of the loads', example: 'Weight' },
  dueColumn: { kind: 'text', about: 'The heading of the due times', example: 'Due time' },
  date: { kind: 'text', about: 'The day to plan, if there are several', example: '2026-12-25' },
  sheet: { kind: 'text', about: 'Workbooks: the sheet', example: 'Orders' },
  loads: { kind: 'switch', about: 'Read the loads', on: true },
  dues: { kind: 'switch', about: 'Read the due times', on: true },
};

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value !== 'object' || value === null) return `${value ?? ''}`;
  return Object.entries(value)
    .map(([key, cost]) => `${key}=${cost === Infinity ? 'wall' : cost}`)
    .join(', ');
}

/** Pairs such as `~=3`, with commas, semicolons or spaces between. A key may itself be any of those, or "=". */
function costsOf(text: string): Record<string, number> {
  const pair = /(.[^=]*?)\s*=\s*([^\s,;=]+)\s*(?:[,;]\s*)?/suy;
  const pairs: [string, number][] = [];
  while (pair.lastIndex < text.length) {
    const rest = text.slice(pair.lastIndex);
    const [, key = '', value] = pair.exec(text) ?? [];
    const cost = value === 'wall' ? Infinity : Number(value);
    if (Number.isNaN(cost)) throw new Error(`costs must be pairs such as ~=3, 17=2, not "${rest}"`);
    pairs.push([key.trim() || key, cost]);
  }
  return Object.fromEntries(pairs);
}

/** The option that a field's text stands for. A switch is given only to turn it from its default. */
export function optionOf(name: string, { kind, on }: Field, text: string): unknown {
  const number = Number(text.replace(',', '.'));
  if (kind === 'number' && Number.isNaN(number)) throw new Error(`${name} must be a number, not "${text}"`);
  if (kind === 'number' || kind === 'word or number') return Number.isNaN(number) ? text.trim() : number;
  if (kind === 'list') return text.split(',').map((item) => item.trim());
  if (kind === 'switch') return !on;
  return kind === 'costs' ? costsOf(text) : text;
}
