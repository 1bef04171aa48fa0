// Stores the scene as it is edited, and brings it back after a reload or on the next visit.
import { type App, showScene } from '../app.js';
import { sentenceOf } from '../errors.js';
import { loadScene, newestId, storeLastEdits, storeScene } from '../link/storage.js';
import type { Scene } from '../scene/scene.js';
import type { Terrain } from '../scene/terrain.js';
import { showNews } from './notices.js';

const PAUSE_MS = 300;

/** Each visit stores under an id of its own, so that two tabs never overwrite each other. */
export class Keeper {
  private readonly app: App;
  private readonly id: number = Date.now() + Math.random();
  /** The scene that needs no storing: it is stored, or the address brings it back. */
  private safe: Scene;
  /** The terrain of the last write that finished, and of those that have begun since. */
  private terrains: (Terrain | undefined)[] = [undefined];
  /** The id that those terrains belong to: until this visit's first write ends, that of the scene it brought back. */
  private storedId: number = this.id;
  private timer?: ReturnType<typeof setTimeout>;
  private warned = false;

  constructor(app: App) {
    this.app = app;
    this.safe = app.store.scene;
    app.store.watch(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.store(), PAUSE_MS);
    });
    addEventListener('pagehide', () => this.storeAtOnce());
    // A reload keeps the history's state only if it is set before the page starts to close.
    app.store.watch(() => app.store.scene !== this.safe && this.markHistory());
  }

  /** Says that a scene came from the address, so that a reload opens that again. */
  opened(scene: Scene): void {
    this.safe = scene;
    history.replaceState(null, '');
  }

  /** Shows this tab's scene after a reload, or with `orNewest` that of the last visit. False if there is none. */
  async restore(orNewest: boolean): Promise<boolean> {
    const own: number | undefined = history.state?.scene;
    const shown = this.app.store.scene;
    try {
      const id = own ?? (orNewest ? await newestId() : undefined);
      const found = id === undefined ? undefined : await loadScene(id);
      if (id === undefined || !found) return false;
      if (this.app.store.scene !== shown) return true;
      this.safe = found.scene;
      this.storedId = id;
      this.terrains = [found.stored];
      showScene(this.app, found.scene);
      if (own === undefined) showNews('Your last scene is back', 'It was kept in this browser. Examples has others.');
      return true;
    } catch (error) {
      if (own !== undefined) showNews('The last scene could not be brought back', sentenceOf(error));
      return false;
    }
  }

  private markHistory(): void {
    if (history.state?.scene !== this.storedId) history.replaceState({ scene: this.storedId }, '');
  }

  private async store(): Promise<void> {
    const { scene } = this.app.store;
    if (scene === this.safe && this.terrains.length === 1) return;
    const begun = this.terrains.push(scene.map.terrain);
    const { terrains } = this;
    try {
      await storeScene(this.id, scene);
      this.terrains = terrains.slice(begun - 1);
      this.safe = scene;
      this.storedId = this.id;
      this.markHistory();
    } catch (error) {
      if (!this.warned)
        showNews('This browser cannot keep the scene', `${sentenceOf(error)} Export it before you leave.`);
      this.warned = true;
    }
  }

  private storeAtOnce(): void {
    const { scene } = this.app.store;
    if (scene !== this.safe || this.terrains.length > 1) storeLastEdits(this.storedId, scene, this.terrains);
  }
}
