// The dialog that says how a file's values become walls and costs. It has a field for each option of `readMap`.
import type { Rules } from 'gridroute';
import type { MapOptions } from 'gridroute/formats';
import { sentenceOf } from '../errors.js';
import { FIELDS, type Field, optionOf, textOf } from '../files/option-fields.js';
import { byId, el, fill, setText } from './dom.js';

type Name = Exclude<keyof MapOptions, keyof Rules>;

function inputOf(name: Name, { kind, example }: Field, options: MapOptions): HTMLInputElement {
  if (kind === 'switch')
    return el('input', { name, type: 'checkbox', role: 'switch', checked: options[name] === true });
  return el('input', { name, type: 'text', placeholder: example, value: textOf(options[name]) });
}

/** `prompted` says that the layer was picked only because the file gave no other hint of its walls. */
export function askForOptions(options: MapOptions, prompted: boolean, apply: (options: MapOptions) => void): void {
  const dialog = byId<HTMLDialogElement>('reading');
  const rows = (Object.entries(FIELDS) as [Name, Field][]).map(([name, field]) => ({
    name,
    field,
    input: inputOf(name, field, options),
  }));
  const inputNamed = (wanted: Name): HTMLInputElement => rows.filter(({ name }) => name === wanted)[0].input;
  // A property names the walls of every layer, so it takes the place of such a layer.
  inputNamed('wallProperty').oninput = (): void => {
    if (prompted && inputNamed('layer').value === textOf(options.layer)) inputNamed('layer').value = '';
  };
  fill(
    byId('reading-fields'),
    ...rows.map(({ name, field, input }) =>
      el('label', { className: 'field' }, el('span', {}, el('code', {}, name), el('small', {}, field.about)), input),
    ),
  );
  setText(byId('reading-error'), '');
  byId('reading-apply').onclick = (): void => {
    const given = rows.filter(({ input }) => (input.type === 'checkbox' ? input.checked : input.value !== ''));
    try {
      const read = Object.fromEntries(
        given.map(({ name, field, input }) => [name, optionOf(name, field, input.value)]),
      );
      dialog.close();
      apply(read);
    } catch (error) {
      setText(byId('reading-error'), sentenceOf(error));
    }
  };
  dialog.showModal();
}
