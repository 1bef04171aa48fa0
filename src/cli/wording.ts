// Sentences that several commands share.
import type { Bounded, UnreachableReason } from '../index.js';

const REASONS: Readonly<Record<UnreachableReason, string>> = {
  'start-blocked': 'the start is blocked',
  'goal-blocked': 'the goal is blocked',
  'no-way': 'the goal is unreachable from the start',
};

export function noPath(reason: UnreachableReason, cause = ''): string {
  return `No way: ${REASONS[reason]}${cause}.`;
}

/** "optimal", or the gap to the bound, rounded up so that it stays true. */
export function quality({ optimal, cost, lowerBound }: Bounded): string {
  if (optimal) return 'optimal';
  if (lowerBound <= 0) return 'with no bound yet';
  return `at most ${Math.max(1, Math.ceil((cost / lowerBound - 1) * 10000)) / 100}% above optimal`;
}

/** The items, or the first few and a count of the rest. */
export function some(items: readonly string[], separator: string, most = 20): string {
  const more = items.length > most ? ` and ${items.length - most} more` : '';
  return `${items.slice(0, most).join(separator)}${more}`;
}
