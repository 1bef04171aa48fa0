// The dialog that says how a file's values become walls and costs.
import type { MapOptions } from 'gridroute/formats';
import { byId, el, fill } from './dom.js';

/** An option, its label, and an example for one that is typed. */
const FIELDS: readonly (readonly [name: keyof MapOptions, label: string, example?: string])[] = [
  ['walls', 'Walls: characters, values or tile ids', '#X or 1,4,10-19'],
  ['costs', 'Costs of others', '~=3 w=8'],
  ['layer', 'Layer (Tiled, LDtk)', 'Collisions'],
  ['level', 'Level (LDtk)', 'Level_0'],
  ['wallProperty', 'Tile property of walls (Tiled)', 'collides'],
  ['costProperty', 'Tile property of costs (Tiled)', 'cost'],
  ['digits', 'Numbers are costs (text, CSV, JSON)'],
  ['brightness', 'Darker costs more (images)'],
  ['negate', 'Swap dark and light (images)'],
  ['unknown', 'Unknown cells are open (ROS)'],
];

function textOf(value: MapOptions[keyof MapOptions]): string {
  if (typeof value !== 'object') return `${value ?? ''}`;
  return Object.entries(value)
    .map((pair) => pair.join('='))
    .join(' ');
}

function optionOf({ name, type, value }: HTMLInputElement): unknown {
  if (type === 'checkbox') return name === 'unknown' ? 'open' : true;
  if (name !== 'costs') return value;
  const pairs = value.trim().split(/\s+/);
  return Object.fromEntries(pairs.map((pair) => pair.split(/=(?=[^=]*$)/)).map(([key, cost]) => [key, Number(cost)]));
}

export function askForOptions(options: MapOptions, apply: (options: MapOptions) => void): void {
  const dialog = byId<HTMLDialogElement>('reading');
  const inputs = FIELDS.map(([name, , example]) =>
    example === undefined
      ? el('input', { name, type: 'checkbox', role: 'switch', checked: options[name] !== undefined })
      : el('input', { name, type: 'text', placeholder: example, value: textOf(options[name]) }),
  );
  const rows = inputs.map((input, i) => el('label', { className: 'field' }, el('span', {}, FIELDS[i][1]), input));
  fill(byId('reading-fields'), ...rows);
  byId('reading-apply').onclick = (): void => {
    const given = inputs.filter(({ type, checked, value }) => (type === 'checkbox' ? checked : value !== ''));
    dialog.close();
    apply(Object.fromEntries(given.map((input) => [input.name, optionOf(input)])));
  };
  dialog.showModal();
}
