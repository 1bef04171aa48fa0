// Form controls that are bound to a part of the scene: they follow undo, and each change is an undo step.
import type { Mode, Scene } from '../scene/scene.js';
import type { Store } from '../scene/store.js';
import { type Child, el } from './dom.js';
import { showError } from './notices.js';

export interface Binding<T> {
  label: string;
  get(scene: Scene): T;
  /** It returns the same scene to refuse the value. */
  set(scene: Scene, value: T): Scene;
  /** Whether the setting means anything in this scene. If not, its control is hidden. */
  applies?(scene: Scene): boolean;
}

export type Options<T> = readonly (readonly [value: T, label: string])[];

/** The parts of a scene that hold settings. */
type Settings = Mode | 'sight' | 'index';

export function setting<Part extends Settings, Name extends keyof Scene[Part]>(
  part: Part,
  name: Name,
  label: string,
): Binding<Scene[Part][Name]> {
  return {
    label,
    get: (scene) => scene[part][name],
    set: (scene, value) => ({ ...scene, [part]: { ...scene[part], [name]: value } }),
  };
}

function bind<T>(store: Store, binding: Binding<T>, row: HTMLElement, show: (value: T) => void): HTMLElement {
  store.watch(() => {
    row.hidden = binding.applies?.(store.scene) === false;
    show(binding.get(store.scene));
  });
  // A refused value changes no scene, so the control is put back here.
  row.addEventListener('change', () => show(binding.get(store.scene)));
  return row;
}

function change<T>(store: Store, binding: Binding<T>, value: T): void {
  if (value !== binding.get(store.scene)) store.commit(binding.set(store.scene, value));
}

/** A radio button whose label is its face. */
export function radio(name: string, onchange: () => void, ...face: Child[]): [HTMLLabelElement, HTMLInputElement] {
  const input = el('input', { type: 'radio', name, onchange });
  return [el('label', { className: 'choice' }, input, ...face), input];
}

let radioGroups = 0;

/** A row of joined buttons, of which one is on. */
export function segments<T>(store: Store, binding: Binding<T>, options: Options<T>): HTMLElement {
  const name = `segments-${radioGroups++}`;
  const radios = options.map(([value, label]) => radio(name, () => change(store, binding, value), label));
  const faces = radios.map(([face]) => face);
  const group = el('div', { className: 'segments', role: 'radiogroup', ariaLabel: binding.label }, ...faces);
  return bind(store, binding, el('div', { className: 'field' }, el('span', {}, binding.label), group), (shown) => {
    for (const [i, [, input]] of radios.entries()) input.checked = options[i][0] === shown;
  });
}

export function toggle(store: Store, binding: Binding<boolean>): HTMLElement {
  const input = el('input', {
    type: 'checkbox',
    role: 'switch',
    onchange: () => change(store, binding, input.checked),
  });
  return bind(store, binding, el('label', { className: 'field' }, el('span', {}, binding.label), input), (on) => {
    input.checked = on;
  });
}

/** A slider over `min` to `max`. Its range stretches to hold a larger value that came from a link or a file. */
export function slider(
  store: Store,
  binding: Binding<number>,
  { min, max, step }: { min: number; max: number; step: number },
  format: (value: number) => string = String,
): HTMLElement {
  const input = el('input', { type: 'range', ariaLabel: binding.label, min: `${min}`, max: `${max}`, step: `${step}` });
  const figure = el('span', { className: 'figure', ariaHidden: 'true' });
  input.oninput = (): void => store.draft(binding.set(store.scene, input.valueAsNumber));
  input.onchange = (): void => store.commit();
  return bind(
    store,
    binding,
    el('label', { className: 'field' }, el('span', {}, binding.label), input, figure),
    (value) => {
      input.max = `${Math.max(Number(input.max), value)}`;
      input.valueAsNumber = value;
      figure.textContent = format(value);
    },
  );
}

/** How a number is typed. */
export interface Notation {
  /** Undefined if the text is not what is `wanted`. */
  read(text: string): number | undefined;
  write(value: number): string;
  wanted: string;
  /** Which keyboard a phone shows. */
  keys: 'decimal' | 'text';
  placeholder?: string;
}

/** A field into which a number is typed. */
export function typed(store: Store, binding: Binding<number>, notation: Notation): HTMLElement {
  const { read, write, wanted, keys, placeholder = '' } = notation;
  const input = el('input', { type: 'text', className: 'short', inputMode: keys, placeholder });
  input.onchange = (): void => {
    const value = read(input.value.trim());
    if (value !== undefined) change(store, binding, value);
    else showError(`${binding.label} was not changed`, `It must be ${wanted}, not “${input.value}”`);
  };
  return bind(store, binding, el('label', { className: 'field' }, el('span', {}, binding.label), input), (value) => {
    input.value = write(value);
  });
}
