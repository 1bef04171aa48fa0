// The controls of each mode.

import type { Cell } from 'gridroute';
import type { App } from '../app.js';
import { buildWalls } from '../scene/building.js';
import { canPrepare, type End } from '../scene/scene.js';
import { Signal, watchAll } from '../signal.js';
import { type Options, segments, setting, slider, toggle } from './controls.js';
import { crowdSettings } from './crowd-controls.js';
import { button, byId, el, fill } from './dom.js';
import { fleetSettings } from './fleet-controls.js';
import { showNews } from './notices.js';
import { replayControls } from './replay.js';
import { ruleControls } from './rules.js';
import { groupControls, tourStopControls } from './stop-controls.js';
import { counted, formatNumber, movedAside } from './summaries.js';

/** After building, the button rests this long, so that a slow double click does not build the next answer too. */
const BUILD_REST_MS = 2000;

const ENDS: Options<End> = [
  ['start', 'Start'],
  ['goal', 'Goal'],
  ['anywhere', 'Anywhere'],
];

/** The radius that a field of view starts with. */
const SIGHT_RADIUS = 10;

const SIGHT = setting('sight', 'radius', 'Sight radius');

function sightButton({ store }: App): HTMLElement {
  const isOn = (): boolean => store.scene.sight.radius > 0;
  const sight = button('Field of view', () => store.commit(SIGHT.set(store.scene, isOn() ? 0 : SIGHT_RADIUS)), 'quiet');
  store.watch(() => {
    sight.ariaPressed = String(isOn());
  });
  return sight;
}

function pathSettings(app: App): HTMLElement[] {
  const { store } = app;
  return [
    replayControls(app, sightButton(app)),
    slider(store, { ...SIGHT, applies: ({ sight }) => sight.radius > 0 }, { min: 1, max: 40, step: 1 }),
    segments(store, setting('path', 'prefer', 'On a tie'), [
      ['any', 'Any'],
      ['fewest-turns', 'Few turns'],
      ['straight-line', 'Direct'],
    ]),
    slider(store, setting('path', 'turnCost', 'Turn cost'), { min: 0, max: 10, step: 0.5 }, formatNumber),
    toggle(store, setting('path', 'smooth', 'Smooth to any angle')),
    toggle(store, setting('path', 'closest', 'Get close if the goal is cut off')),
    toggle(store, {
      ...setting('index', 'prepared', 'Prepare an index'),
      applies: ({ map }) => canPrepare(map.terrain),
    }),
  ];
}

function tourSettings(app: App): HTMLElement[] {
  return [
    tourStopControls(app),
    segments(app.store, setting('tour', 'end', 'End at'), ENDS),
    toggle(app.store, setting('tour', 'adjacent', 'Serve stops in walls from beside')),
  ];
}

function groupSettings(app: App): HTMLElement[] {
  return [groupControls(app), segments(app.store, setting('group', 'end', 'End at'), ENDS)];
}

function blockSettings({ store, solver }: App): HTMLElement[] {
  const placed = (): readonly Cell[] => {
    const { scene, answer } = solver.outcome.value ?? {};
    return scene === store.scene && answer?.mode === 'block' && answer.result?.status === 'found'
      ? answer.result.blocks
      : [];
  };
  const resting = new Signal(false);
  const build = button('Build these walls', () => {
    const walls = placed();
    resting.set(true);
    setTimeout(() => resting.set(false), BUILD_REST_MS);
    const { scene, moved } = buildWalls(store.scene, walls);
    store.commit(scene);
    showNews(
      `Built ${counted(walls.length, 'wall')}`,
      `The answer now shows where the next would go.${movedAside(moved)}`,
    );
  });
  const anywhere = button(
    'Allow any cell',
    () => store.commit(setting('block', 'candidates', '').set(store.scene, null)),
    'quiet',
  );
  watchAll([store, solver.outcome, resting], () => {
    build.disabled = resting.value || placed().length === 0;
    anywhere.hidden = store.scene.block.candidates === null;
  });
  return [
    slider(store, setting('block', 'count', 'Walls to place'), { min: 0, max: 20, step: 1 }),
    el('div', { className: 'row' }, build, anywhere),
  ];
}

export function attachSettings(app: App): void {
  const makers = {
    path: pathSettings,
    tour: tourSettings,
    group: groupSettings,
    block: blockSettings,
    crowd: crowdSettings,
    fleet: fleetSettings,
  };
  for (const [mode, make] of Object.entries(makers)) {
    const section = el('div', { className: 'stack' }, ...make(app));
    app.store.watch(() => {
      section.hidden = app.store.scene.mode !== mode;
    });
    byId('settings').append(section);
  }
  fill(byId('rules'), ...ruleControls(app.store));
}
