// The dialog that says how a file is read. It has a field for each option of `readMap`, or of `readOrders`.
import type { MapOptions, ReadOrdersOptions } from 'gridroute/formats';
import { sentenceOf } from '../errors.js';
import { FIELDS, type Field, ORDER_FIELDS, optionOf, textOf } from '../files/option-fields.js';
import { byId, el, fill, setText } from './dom.js';

function inputOf(name: string, { kind, example, on = false }: Field, value: unknown): HTMLInputElement {
  if (kind === 'switch')
    return el('input', { name, type: 'checkbox', role: 'switch', checked: (value ?? on) === true });
  return el('input', { name, type: 'text', placeholder: example, value: textOf(value) });
}

/** Shows the dialog, and returns its inputs by name. */
function ask<Options extends object>(
  title: string,
  fields: Readonly<Record<string, Field>>,
  options: Options,
  apply: (options: Options) => void,
): Record<string, HTMLInputElement> {
  const dialog = byId<HTMLDialogElement>('reading');
  const rows = Object.entries(fields).map(([name, field]) => ({
    name,
    field,
    input: inputOf(name, field, Reflect.get(options, name)),
  }));
  setText(byId('reading-title'), title);
  fill(
    byId('reading-fields'),
    ...rows.map(({ name, field, input }) =>
      el('label', { className: 'field' }, el('span', {}, el('code', {}, name), el('small', {}, field.about)), input),
    ),
  );
  setText(byId('reading-error'), '');
  byId('reading-apply').onclick = (): void => {
    const given = rows.filter(({ field: { kind, on = false }, input }) =>
      kind === 'switch' ? input.checked !== on : input.value !== '',
    );
    try {
      const read = given.map(({ name, field, input }) => [name, optionOf(name, field, input.value)]);
      dialog.close();
      apply(Object.fromEntries(read));
    } catch (error) {
      setText(byId('reading-error'), sentenceOf(error));
    }
  };
  dialog.showModal();
  return Object.fromEntries(rows.map(({ name, input }) => [name, input]));
}

/** `prompted` says that the layer was picked only because the file gave no other hint of its walls. */
export function askForMapOptions(options: MapOptions, prompted: boolean, apply: (options: MapOptions) => void): void {
  const { wallProperty, layer } = ask('How to read the map', FIELDS, options, apply);
  // A property names the walls of every layer, so it takes the place of such a layer.
  wallProperty.oninput = (): void => {
    if (prompted && layer.value === textOf(options.layer)) layer.value = '';
  };
}

export function askForOrderOptions(options: ReadOrdersOptions, apply: (options: ReadOrdersOptions) => void): void {
  ask('How to read the orders', ORDER_FIELDS, options, apply);
}
