// The dialog that asks which layers, level or sheet of a file is meant.
import type { MapOptions } from 'gridroute/formats';
import type { Choice } from '../files/open.js';
import { byId, el, fill, setText } from './dom.js';

export function askForChoice(
  { option, choices }: Choice,
  content: 'map' | 'orders',
  choose: (options: MapOptions) => void,
): void {
  const dialog = byId<HTMLDialogElement>('choice');
  const isLayer = option === 'layer';
  const inputs = choices.map((value) => el('input', { type: isLayer ? 'checkbox' : 'radio', name: 'choice', value }));
  const property = byId<HTMLInputElement>('choice-property');
  const apply = byId<HTMLButtonElement>('choice-apply');
  const picked = (): string[] => inputs.filter(({ checked }) => checked).map(({ value }) => value);
  setText(byId('choice-title'), isLayer ? 'Which layers hold the walls?' : `Which ${option} holds the ${content}?`);
  setText(apply, `Read the ${content}`);
  fill(byId('choices'), ...inputs.map((input) => el('label', { className: 'field' }, input, input.value)));
  property.value = '';
  byId('choice-other').hidden = !isLayer;
  apply.disabled = true;
  dialog.oninput = (): void => {
    apply.disabled = picked().length === 0 && property.value.trim() === '';
  };
  apply.onclick = (): void => {
    dialog.close();
    const [layer, wallProperty] = [picked(), property.value.trim()];
    choose(
      isLayer ? { ...(layer.length > 0 && { layer }), ...(wallProperty && { wallProperty }) } : { [option]: layer[0] },
    );
  };
  dialog.showModal();
}
