// The library calls that a scene stands for. The worker makes them, and the exported TypeScript prints them.
import type {
  FleetQuery,
  Grid,
  GroupQuery,
  PathOptions,
  PathQuery,
  TourEnd,
  TourQuery,
  WorstBlocksQuery,
} from 'gridroute';
import { fleetOrders, type OrderList, type Picking } from 'gridroute/formats';
import type { Size } from '../scene/geometry.js';
import { canPrepare, type End, type Scene } from '../scene/scene.js';

/** A scene without its map, which the worker keeps as a grid. */
export type Question = Omit<Scene, 'map'>;

function endOf({ goal }: Question, end: End): TourEnd {
  return end === 'goal' ? goal : end;
}

export function pathQuery({ start, goal }: Question): PathQuery {
  return { from: start, to: goal };
}

export function pathOptions({ path: { closest, turnCost, prefer } }: Question): Omit<PathOptions, 'detail'> {
  return { ...(closest && { closest }), ...(turnCost > 0 && { turnCost }), ...(prefer !== 'any' && { prefer }) };
}

/** Whether the question is one that an index answers, on a map of this size. */
export function usesIndex({ mode, index, path }: Question, size: Size): boolean {
  return mode === 'path' && index.prepared && canPrepare(size) && path.turnCost === 0 && path.prefer === 'any';
}

export function tourQuery(question: Question): TourQuery {
  const { start, stops, tour } = question;
  return {
    start,
    stops,
    end: endOf(question, tour.end),
    ...(tour.adjacent && { adjacent: true }),
    skipUnreachable: true,
  };
}

/** The indexes of the groups that have stops. A group that is still empty would win, so it is not asked about. */
export function rivalsOf({ groups }: Question): number[] {
  return [...groups.keys()].filter((index) => groups[index].cells.length > 0);
}

export function groupQuery(question: Question): GroupQuery {
  const groups = rivalsOf(question).map((index) => question.groups[index].cells);
  return { start: question.start, groups, end: endOf(question, question.group.end) };
}

export function blockQuery(question: Question): WorstBlocksQuery {
  const { count, candidates } = question.block;
  return { ...pathQuery(question), count, ...(candidates && { candidates }) };
}

/** The fleet's orders: those of its list, or else one for each stop. An order without a load counts as 1. */
export function orderListOf({ fleet: { list, dues }, stops }: Question): OrderList {
  const orders: OrderList['orders'] =
    list?.orders ??
    stops.map((cell, i) => ({
      id: `stop ${i + 1}`,
      lines: [{ line: i + 1, cells: [cell], values: [`stop ${i + 1}`] }],
    }));
  return {
    orders: orders.map((order) => ({ ...order, load: order.load ?? 1, due: dues ? order.due : undefined })),
    headings: list?.headings ?? ['Order'],
    columns: list?.columns ?? { order: 0 },
    notes: [],
  };
}

export function pickingOf(grid: Grid, { fleet }: Question): Picking {
  const { cellSize, speed, stopSeconds, shiftStart, shiftEnd } = fleet;
  return {
    ...(fleet.faces && !grid.rules.hex && { faces: 'long' }),
    ...(fleet.timed && { cellSize, speed, stopSeconds, shift: [shiftStart, shiftEnd] }),
  };
}

export function fleetQuery(grid: Grid, question: Question): FleetQuery {
  const { pickers, capacity, objective } = question.fleet;
  return {
    depot: question.start,
    ...fleetOrders(grid, orderListOf(question), pickingOf(grid, question)),
    vehicles: pickers,
    ...(capacity > 0 && { capacity }),
    reload: true,
    adjacent: true,
    objective,
  };
}
