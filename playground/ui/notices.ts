// The one notice, beside the map: news, an error, or work that can be cancelled.
import { sentenceOf } from '../errors.js';
import { button, byId, type Child, el, fill, icon } from './dom.js';

/** News that needs no reply goes away after this long. */
const NEWS_MS = 6000;

let timer: ReturnType<typeof setTimeout> | undefined;
let working: AbortController | undefined;

export function dismiss(): void {
  clearTimeout(timer);
  fill(byId('notice'));
}

function show(kind: 'news' | 'error' | 'work', title: string, detail: string, action?: Child): void {
  const close = el(
    'button',
    { type: 'button', className: 'quiet', ariaLabel: 'Dismiss', onclick: dismiss },
    icon('close'),
  );
  const words = el('div', {}, el('strong', {}, title), detail !== '' && el('p', {}, detail));
  const role = kind === 'error' ? 'alert' : null;
  dismiss();
  fill(byId('notice'), el('div', { className: `notice ${kind}`, role }, words, action, kind !== 'work' && close));
}

/** News stays until it is dismissed if it has an action, or if `action` is true. */
export function showNews(title: string, detail = '', action?: Child | true): void {
  show('news', title, detail, action === true ? undefined : action);
  if (!action) timer = setTimeout(dismiss, NEWS_MS);
}

export function showError(title: string, error: unknown, action?: Child): void {
  show('error', title, sentenceOf(error), action);
}

export interface Task {
  /** Shown while it runs, such as "Reading the map". */
  doing: string;
  /** The title of its error. */
  failure: string;
  /** Offered beside its error. */
  remedy?: Child;
}

/** Runs `work` with a notice and a way to cancel, and shows its error if it fails. A new task cancels the last. */
export async function attempt(
  { doing, failure, remedy }: Task,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  working?.abort();
  const controller = new AbortController();
  working = controller;
  const cancel = button('Cancel', () => controller.abort());
  show('work', `${doing}…`, '', cancel);
  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) showError(failure, error, remedy);
  }
  if (cancel.isConnected) dismiss();
}
