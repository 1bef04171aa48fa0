// The top of the panel: the question, its answer, the time that took, and progress with a way to cancel.
import type { App } from '../app.js';
import type { Mode } from '../scene/scene.js';
import { watchAll } from '../signal.js';
import type { Outcome } from '../solve/solver.js';
import { detailsOf } from './details.js';
import { byId, fill, setText } from './dom.js';
import { pickLists } from './pick-list.js';
import { formatTime, type Summary, summaryOf } from './summaries.js';

const QUESTIONS: Record<Mode, string> = {
  path: 'What is the cheapest path?',
  tour: 'In which order do I visit the stops?',
  group: 'Which group is cheapest to visit?',
  block: 'May I build here? Where will they walk?',
  crowd: 'How do they all move without colliding?',
  fleet: 'Who picks which orders, by which route?',
};

function headline(outcome: Outcome | undefined): Summary {
  if (outcome?.answer) return summaryOf(outcome.scene, outcome.answer);
  if (outcome?.status === 'failed') return { value: 'No answer', caption: outcome.error ?? '' };
  return outcome?.status === 'cancelled'
    ? { value: 'Cancelled', caption: 'before a first answer' }
    : { value: '…', caption: '' };
}

function showAnswer(outcome: Outcome | undefined): void {
  const { value, caption, verdict } = headline(outcome);
  setText(byId('value'), value);
  setText(byId('caption'), caption);
  setText(byId('verdict'), verdict?.text ?? '');
  byId('verdict').classList.toggle('proved', verdict?.proved === true);
  setText(byId('time'), outcome?.answer ? formatTime(outcome.ms) : '');
  byId('time').classList.toggle('per-tick', outcome?.answer?.mode === 'crowd');
  byId('time').title =
    `Time in the library${outcome && outcome.runs > 1 ? `, for one of ${outcome.runs} repeated runs` : ''}`;
  fill(byId('details'), ...(outcome ? detailsOf(outcome) : []));
}

function showWork(outcome: Outcome | undefined, busy: boolean): void {
  const { phase = 'working', fraction } = outcome?.progress ?? {};
  const progress = byId<HTMLProgressElement>('progress');
  byId('answer').dataset.status = busy ? 'running' : outcome?.status;
  byId('headline').ariaBusy = String(busy);
  setText(byId('phase'), busy ? phase : 'stopped early');
  if (fraction === undefined) progress.removeAttribute('value');
  else progress.value = fraction;
  setText(byId('cancel'), busy ? 'Cancel' : 'Run again');
}

export function attachAnswerCard(app: App): void {
  const { store, solver } = app;
  byId('answer').append(pickLists(app));
  byId('cancel').onclick = (): void => (solver.busy.value ? solver.cancel() : solver.retry());
  let shown: Outcome | undefined;
  watchAll([store, solver.outcome, solver.busy], () => {
    const latest = solver.outcome.value;
    const outcome = latest?.scene.mode === store.scene.mode ? latest : undefined;
    setText(byId('question'), QUESTIONS[store.scene.mode]);
    if (outcome !== shown) showAnswer(outcome);
    shown = outcome;
    showWork(latest, solver.busy.value);
  });
}
