// What `gridroute crowd` says and draws.
import { writeCrowdCsv } from '../formats/index.js';
import type { CrowdFailure, CrowdFound, CrowdResult, CrowdUnit, CrowdUnreachable } from '../index.js';
import type { OpenMap } from './open-map.js';
import type { Report } from './report.js';
import { counted } from './units.js';
import { quality } from './wording.js';

/** A unit, and where its file lists it. */
export interface ListedUnit extends CrowdUnit {
  line: number;
  id?: string | number;
}

const MOST_LISTED = 20;

const FAILURES: Readonly<Record<CrowdFailure, (units: string) => string>> = {
  'start-blocked': (units) => `No plan: the start is blocked for ${units}.`,
  'goal-blocked': (units) => `No plan: the goal is blocked for ${units}.`,
  'shared-start': (units) => `No plan: ${units} share their starts.`,
  'shared-goal': (units) => `No plan: ${units} share their goals.`,
  'no-way': (units) => `No plan: the goal is unreachable from the start for ${units}.`,
  'no-plan': (units) => `No plan: it is proved that ${units} cannot get past each other.`,
  'none-found': (units) => `No plan was found, with ${units} still to arrive. A longer --time-limit-ms may find one.`,
};

export function crowdReport(map: OpenMap, units: readonly ListedUnit[], result: CrowdResult): Report {
  return result.status === 'found' ? planReport(map, units, result) : failureReport(map, units, result);
}

function planReport(map: OpenMap, units: readonly ListedUnit[], plan: CrowdFound): Report {
  const { paths, cost, lowerBound, ticks } = plan;
  const { showCost } = map.units;
  const ids = units.some(({ id }) => id !== undefined) ? units.map(({ id }) => id) : undefined;
  const arrive = `${counted(units.length, 'unit')} ${units.length === 1 ? 'arrives' : 'arrive'}`;
  return {
    answer: plan,
    lines: [
      `Each with the map to itself, the units would cost ${showCost(lowerBound)}.`,
      `${arrive} in ${counted(ticks, 'tick')} for a cost of ${showCost(cost)}, ${quality(plan)}.`,
    ],
    scene: { grid: map.grid, units: paths.map((path, unit) => ({ path, name: String(units[unit].id ?? unit) })) },
    csv: () => writeCrowdCsv(map, paths, { ids }),
  };
}

function failureReport(map: OpenMap, units: readonly ListedUnit[], failure: CrowdUnreachable): Report {
  const { showCell } = map.units;
  const lines = failure.units.slice(0, MOST_LISTED).map((unit) => {
    const { id = unit, line, from, to } = units[unit];
    return `unit ${id} (line ${line}): from ${showCell(from)} to ${showCell(to)}`;
  });
  if (failure.units.length > MOST_LISTED) lines.push(`and ${failure.units.length - MOST_LISTED} more`);
  lines.push(FAILURES[failure.reason](counted(failure.units.length, 'unit')));
  const atFault = failure.units.map((unit) => units[unit]);
  const scene = { grid: map.grid, from: atFault.map(({ from }) => from), to: atFault.map(({ to }) => to) };
  return { answer: failure, lines, scene };
}
