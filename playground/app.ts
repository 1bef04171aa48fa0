import type { Cell } from 'gridroute';
import type { Tool } from './input/gestures.js';
import type { Scene } from './scene/scene.js';
import { Store } from './scene/store.js';
import { openBox } from './scene/terrain.js';
import { Signal, watchAll } from './signal.js';
import { Solver } from './solve/solver.js';
import { Camera } from './view/camera.js';

/** The state that the parts of the page share. Only the scene is undone and shared; the rest is how it is looked at. */
export interface App {
  readonly store: Store;
  readonly solver: Solver;
  readonly camera: Camera;
  readonly tool: Signal<Tool>;
  /** The group that new stops join. */
  readonly group: Signal<number>;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor: Signal<Cell | undefined>;
  /** The share of the search that the replay shows, from 0 to 1; undefined while it is off. */
  readonly replay: Signal<number | undefined>;
  /** Whether the crowd stands still. */
  readonly paused: Signal<boolean>;
  /** The picker, from 1, whose trips and list are shown; undefined for the trips of all. */
  readonly picker: Signal<number | undefined>;
}

export function createApp(scene: Scene, spawnSolver: () => Worker): App {
  const app: App = {
    store: new Store(scene),
    solver: new Solver(spawnSolver),
    camera: new Camera(),
    tool: new Signal<Tool>('wall'),
    group: new Signal(0),
    cursor: new Signal<Cell | undefined>(undefined),
    replay: new Signal<number | undefined>(undefined),
    paused: new Signal(matchMedia('(prefers-reduced-motion: reduce)').matches),
    picker: new Signal<number | undefined>(undefined),
  };
  const ask = (): void => {
    const { scene } = app.store;
    app.solver.ask(
      scene,
      app.replay.value !== undefined,
      scene.mode === 'crowd' && (app.paused.value || document.hidden),
    );
  };
  watchAll([app.store, app.replay, app.paused], ask);
  document.addEventListener('visibilitychange', ask);
  return app;
}

/** Replaces the whole scene, as one undo step, and shows all of its open ground. */
export function showScene(app: App, scene: Scene): void {
  app.cursor.set(undefined);
  app.replay.set(undefined);
  app.group.set(0);
  app.picker.set(undefined);
  app.solver.forget();
  app.store.commit(scene);
  app.camera.fit();
  const box = openBox(scene.map.terrain);
  if (box) app.camera.focus(box);
}
