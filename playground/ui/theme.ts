import { Signal } from '../signal.js';
import { type Palette, readPalette } from '../view/palette.js';
import { byId } from './dom.js';

/** Follows the system's choice of light or dark, which the button overrides, and returns the canvas's colours. */
export function attachTheme(): Signal<Palette> {
  const root = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = (dark: boolean): Palette => {
    root.dataset.theme = dark ? 'dark' : 'light';
    byId('theme').ariaPressed = String(dark);
    return readPalette(root);
  };
  const palette = new Signal(apply(system.matches));
  system.addEventListener('change', () => palette.set(apply(system.matches)));
  byId('theme').onclick = (): void => palette.set(apply(root.dataset.theme !== 'dark'));
  return palette;
}
