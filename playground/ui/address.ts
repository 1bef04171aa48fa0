// The page's address. It says which scene to open, and then follows the edits, so that it can be copied.

import { type App, showScene } from '../app.js';
import { readFragment, writeFragment } from '../link/fragment.js';
import type { Scene } from '../scene/scene.js';
import { copy } from './clipboard.js';
import { byId } from './dom.js';
import { Keeper } from './keeping.js';
import { attempt, showNews } from './notices.js';
import { openServedMap } from './opening.js';

const FOLLOW_DELAY_MS = 500;

/** A larger map is written into the address only when Share is pressed. */
const MAX_FOLLOWED_CELLS = 512 * 512;

class Address {
  private readonly app: App;
  private readonly keeper: Keeper;
  /** The scene that the address stands for. */
  private scene: Scene;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(app: App) {
    this.app = app;
    this.keeper = new Keeper(app);
    this.scene = app.store.scene;
  }

  /** After a reload the stored scene is newer than the address. On a plain visit it is all there is. */
  async start(): Promise<void> {
    if (!(await this.keeper.restore(location.hash === '' && location.search === ''))) this.open();
  }

  open(): void {
    clearTimeout(this.timer);
    if (location.hash !== '') {
      attempt({ doing: 'Opening the link', failure: 'The link could not be opened' }, async (signal) => {
        const scene = await readFragment(location.hash.slice(1));
        signal.throwIfAborted();
        this.scene = scene;
        this.keeper.opened(scene);
        showScene(this.app, scene);
      });
    } else if (new URLSearchParams(location.search).has('map')) {
      // The page asks for map.json only when the address has this query, so a static host is never asked.
      openServedMap(this.app, (scene) => {
        this.scene = scene;
        this.keeper.opened(scene);
      });
    }
  }

  /** Writes the scene into the address once the edits pause. */
  follow(): void {
    const { store } = this.app;
    const { scene } = store;
    clearTimeout(this.timer);
    if (scene === this.scene) return;
    this.timer = setTimeout(async () => {
      const { width, height } = scene.map.terrain;
      const before = location.hash;
      const fragment = width * height <= MAX_FOLLOWED_CELLS ? await writeFragment(scene).catch(() => '') : '';
      if (scene === store.scene && location.hash === before) this.set(scene, fragment);
    }, FOLLOW_DELAY_MS);
  }

  async share(): Promise<void> {
    const { scene } = this.app.store;
    clearTimeout(this.timer);
    const link = this.set(scene, await writeFragment(scene));
    link.search = '';
    const title = (await copy(link.href)) ? 'Link copied' : 'The link is in the address bar';
    showNews(title, 'It holds the whole scene; nothing was uploaded.');
  }

  private set(scene: Scene, fragment: string): URL {
    const address = new URL(location.href);
    address.hash = fragment;
    history.replaceState(history.state, '', address);
    this.scene = scene;
    return address;
  }
}

export function attachAddress(app: App): void {
  const address = new Address(app);
  const sharing = { doing: 'Making the link', failure: 'No link could be made' };
  byId('share').onclick = (): Promise<void> => attempt(sharing, () => address.share());
  app.store.watch(() => address.follow());
  addEventListener('hashchange', () => address.open());
  address.start();
}
