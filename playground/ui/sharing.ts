// The page's address: it opens the scene in its fragment, and follows the edits, so that a reload loses nothing.
import { type App, showScene } from '../app.js';
import { readFragment, writeFragment } from '../link/fragment.js';
import type { Scene } from '../scene/scene.js';
import { copy } from './clipboard.js';
import { byId } from './dom.js';
import { attempt, showNews } from './notices.js';

const FOLLOW_DELAY_MS = 500;

/** A larger map is packed only when Share is pressed. */
const MAX_FOLLOWED_CELLS = 512 * 512;

function setFragment(fragment: string): void {
  const address = new URL(location.href);
  address.hash = fragment;
  history.replaceState(null, '', address);
}

export function attachSharing(app: App): void {
  const { store } = app;
  /** The scene that the address stands for. */
  let addressed = store.scene;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const follow = async (scene: Scene): Promise<void> => {
    const { width, height } = scene.map.terrain;
    const before = location.hash;
    const fragment = width * height <= MAX_FOLLOWED_CELLS ? await writeFragment(scene).catch(() => '') : '';
    if (scene !== store.scene || location.hash !== before) return;
    addressed = scene;
    setFragment(fragment);
  };
  store.watch(() => {
    clearTimeout(timer);
    if (store.scene !== addressed) timer = setTimeout(follow, FOLLOW_DELAY_MS, store.scene);
  });

  const openLink = async (signal: AbortSignal): Promise<void> => {
    clearTimeout(timer);
    const scene = await readFragment(location.hash.slice(1));
    signal.throwIfAborted();
    addressed = scene;
    showScene(app, scene);
  };
  const openAddress = (): void => {
    if (location.hash !== '') attempt({ doing: 'Opening the link', failure: 'The link could not be opened' }, openLink);
  };
  addEventListener('hashchange', openAddress);
  openAddress();

  const share = async (): Promise<void> => {
    const { scene } = store;
    const fragment = await writeFragment(scene);
    addressed = scene;
    setFragment(fragment);
    const copied = await copy(new URL(`${location.pathname}#${fragment}`, location.href).href);
    showNews(
      copied ? 'Link copied' : 'The link is in the address bar',
      'It holds the whole scene; nothing was uploaded.',
    );
  };
  byId('share').onclick = (): Promise<void> =>
    attempt({ doing: 'Making the link', failure: 'No link could be made' }, share);
}
