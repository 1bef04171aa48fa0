// The controls of fleet mode: where the orders come from, who picks them, and at what pace.
import { readClock, writeClock } from 'gridroute/formats';
import type { App } from '../app.js';
import { buildWalls } from '../scene/building.js';
import { openBins } from '../scene/racks.js';
import { FLEET_RANGES, type Fleet, type Scene, withFleet } from '../scene/scene.js';
import { type Binding, type Notation, segments, setting, slider, toggle, typed } from './controls.js';
import { button, byId, el, setText } from './dom.js';
import { showNews } from './notices.js';
import { tourStopControls } from './stop-controls.js';
import { counted, movedAside } from './summaries.js';

function onlyIf<T>(applies: (scene: Scene) => boolean, binding: Binding<T>): Binding<T> {
  return { ...binding, applies };
}

function decimal(name: keyof typeof FLEET_RANGES): Notation {
  const [least, most] = FLEET_RANGES[name];
  const read = (text: string): number | undefined => {
    const value = text === '' ? Number.NaN : Number(text.replace(',', '.'));
    return value >= least && value <= most ? value : undefined;
  };
  return { read, write: String, wanted: `a number from ${least} to ${most.toLocaleString('en-GB')}`, keys: 'decimal' };
}

const CAPACITY: Notation = {
  ...decimal('capacity'),
  read: (text) => decimal('capacity').read(text || '0'),
  write: (value) => (value === 0 ? '' : String(value)),
  placeholder: 'no limit',
};

const CLOCK: Notation = {
  read(text: string): number | undefined {
    const seconds = readClock(text);
    return seconds === undefined ? undefined : seconds % (24 * 3600);
  },
  write: (seconds) => writeClock(seconds, seconds % 60 !== 0),
  wanted: 'a time of day such as 8:30',
  keys: 'text',
};

function racksOffer({ store }: App): HTMLElement {
  const makeRacks = button('Make the bins racks', () => {
    const bins = openBins(store.scene);
    const { scene, moved } = buildWalls(store.scene, bins);
    store.commit(scene);
    showNews(
      `Made walls of ${counted(bins.length, 'bin')}`,
      `Draw any other walls with the Wall tool.${movedAside(moved)}`,
    );
  });
  const note = el('p', { className: 'note' }, 'No bin lies in a wall, so the pickers walk through the bins.');
  const offer = el('div', { className: 'stack' }, note, el('div', { className: 'row' }, makeRacks));
  store.watch(() => {
    offer.hidden = store.scene.mode !== 'fleet' || openBins(store.scene).length === 0;
  });
  return offer;
}

function orderControls(app: App): HTMLElement[] {
  const { store } = app;
  const stops = tourStopControls(app);
  const source = el('p', { className: 'note', id: 'orders-name' });
  const open = button('Open orders', () => byId('order-file').click());
  const remove = button('Use the stops instead', () => store.commit(withFleet(store.scene, { list: null })), 'quiet');
  store.watch(() => {
    const { list } = store.scene.fleet;
    stops.hidden = list !== null;
    remove.hidden = list === null;
    setText(
      source,
      list ? `${list.name}: ${counted(list.orders.length, 'order')}` : 'Each stop is an order of load 1.',
    );
  });
  return [racksOffer(app), source, stops, el('div', { className: 'row' }, open, remove)];
}

export function fleetSettings(app: App): HTMLElement[] {
  const { store } = app;
  const isTimed = ({ fleet }: Scene): boolean => fleet.timed;
  const hasDues = ({ timed, list }: Fleet): boolean => timed && list?.columns.due !== undefined;
  const pace = (name: keyof typeof FLEET_RANGES, label: string, notation = decimal(name)): HTMLElement =>
    typed(store, onlyIf(isTimed, setting('fleet', name, label)), notation);
  return [
    ...orderControls(app),
    slider(store, setting('fleet', 'pickers', 'Pickers'), { min: 1, max: 12, step: 1 }),
    typed(store, setting('fleet', 'capacity', 'Most load in a trip'), CAPACITY),
    segments(store, setting('fleet', 'objective', 'Aim'), [
      ['finish', 'Finish soonest'],
      ['cost', 'Walk least'],
    ]),
    toggle(
      store,
      onlyIf(({ map }) => !map.rules.hex, setting('fleet', 'faces', 'Pick only from a rack’s long sides')),
    ),
    toggle(store, setting('fleet', 'timed', 'Use metres and clock times')),
    pace('cellSize', 'Metres a cell'),
    pace('speed', 'Metres a second'),
    pace('stopSeconds', 'Seconds a pick'),
    pace('shiftStart', 'Shift starts', CLOCK),
    pace('shiftEnd', 'Shift ends', CLOCK),
    toggle(
      store,
      onlyIf(({ fleet }) => hasDues(fleet), setting('fleet', 'dues', 'Keep the due times')),
    ),
  ];
}
