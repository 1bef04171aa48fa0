// The controls that add and remove stops and groups.
import type { App } from '../app.js';
import { addGroup, addStops } from '../scene/pieces.js';
import { groupSymbol, MAX_GROUPS, MAX_STOPS, type Scene } from '../scene/scene.js';
import { watchAll } from '../signal.js';
import { runInWorker } from '../workers.js';
import { radio } from './controls.js';
import { badgeOf } from './details.js';
import { button, el, fill } from './dom.js';
import { attempt } from './notices.js';

function scatterButton({ store, group }: App, count: number): HTMLButtonElement {
  const scatter = async (signal: AbortSignal): Promise<void> => {
    const { scene } = store;
    const cells = await runInWorker(signal, 'scatter', scene, count, Date.now());
    if (cells.length === 0) throw new Error('no free cell has a path to the start');
    if (store.scene === scene) store.commit(addStops(scene, cells, group.value));
  };
  return button(`Add ${count} stops`, () =>
    attempt({ doing: 'Placing stops', failure: 'No stops were added' }, scatter),
  );
}

export function tourStopControls(app: App): HTMLElement {
  const { store } = app;
  const adders = [10, 100].map((count) => scatterButton(app, count));
  const clear = button('Clear', () => store.commit({ ...store.scene, stops: [] }), 'quiet');
  store.watch(() => {
    clear.disabled = store.scene.stops.length === 0;
    for (const adder of adders) adder.disabled = store.scene.stops.length >= MAX_STOPS;
  });
  return el('div', { className: 'row' }, ...adders, clear);
}

/** The groups, of which the chosen one takes the stops that are placed. */
function groupChips({ store, group, tool }: App): HTMLElement {
  const chips = el('div', { className: 'chips', role: 'radiogroup', ariaLabel: 'Group that new stops join' });
  const chipOf = (name: string, index: number): HTMLElement => {
    const [face, input] = radio('group', () => group.set(index), badgeOf(groupSymbol(name), index), name);
    input.onclick = (): void => tool.set('stop');
    return face;
  };
  let drawn: string | undefined;
  watchAll([store, group], () => {
    const names = store.scene.groups.map(({ name }) => name);
    if (drawn !== JSON.stringify(names)) fill(chips, ...names.map(chipOf));
    drawn = JSON.stringify(names);
    group.set(Math.max(0, Math.min(group.value, names.length - 1)));
    for (const [index, input] of chips.querySelectorAll('input').entries()) input.checked = index === group.value;
  });
  return chips;
}

export function groupControls(app: App): HTMLElement {
  const { store, group, tool } = app;
  const add = button('New group', () => {
    store.commit(addGroup(store.scene));
    group.set(store.scene.groups.length - 1);
    tool.set('stop');
  });
  const without = (scene: Scene): Scene => ({ ...scene, groups: scene.groups.toSpliced(group.value, 1) });
  const remove = button('Remove', () => store.commit(without(store.scene)), 'quiet');
  store.watch(() => {
    add.disabled = store.scene.groups.length >= MAX_GROUPS;
    remove.disabled = store.scene.groups.length === 0;
  });
  const buttons = el('div', { className: 'row' }, add, scatterButton(app, 3), remove);
  return el('div', { className: 'stack' }, groupChips(app), buttons);
}
