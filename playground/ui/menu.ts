import { el } from './dom.js';

/** An entry of a pop-up menu. Choosing it closes the menu. */
export function menuItem(title: string, about: string, choose: () => void): HTMLButtonElement {
  const item = el('button', { type: 'button' }, el('strong', {}, title), el('span', {}, about));
  item.onclick = (): void => {
    item.closest<HTMLElement>('[popover]')?.hidePopover();
    choose();
  };
  return item;
}
