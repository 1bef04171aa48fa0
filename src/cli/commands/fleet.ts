import { InvalidArgumentError } from 'commander';
import {
  type Faces,
  fleetOrders,
  type OrderLine,
  type OrderList,
  type Picking,
  pickFaces,
  readClock,
  readOrders,
  scheduleOf,
} from '../../formats/index.js';
import {
  type Cell,
  type Effort,
  type FleetObjective,
  type FleetQuery,
  GridrouteError,
  planFleetJob,
  type Stop,
} from '../../index.js';
import { readInput } from '../../node/index.js';
import { ANSWERED, type CommandSpec, NO_PATH } from '../command.js';
import { choiceFlag, flag, numberFlag, section, textFlag, valueFlag } from '../flags.js';
import { runInstance } from '../fleet-instance.js';
import { fleetReport, singleTripCosts } from '../fleet-report.js';
import { columnFlags, facesFlag, type ListFlags, withListSheet } from '../list-flags.js';
import { type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { paceFlags } from '../pace-flags.js';
import { avoidFlag } from '../path-flags.js';
import { middleOf, quoted } from '../places.js';
import { effortFlags, effortOf, runJob } from '../progress.js';
import { checkFiles, type OutputFlags, outputFlags, present } from '../report.js';

export interface FleetFlags extends MapFlags, OutputFlags, ListFlags, Effort {
  depot?: string;
  orders?: string;
  ordersSheet?: string;
  loadColumn?: string;
  dueColumn?: string;
  ignoreDue?: boolean;
  date?: string;
  vehicles?: number;
  capacity?: number;
  reload?: boolean;
  objective?: FleetObjective;
  shift?: number[];
  adjacent?: boolean;
  faces?: Faces;
  avoid?: string[];
}

function parseShift(text: string): number[] {
  const times = text.split(/[-–]/).map((time, i) => (i === 1 && time === '' ? Infinity : readClock(time)));
  if (times.length > 2 || times.includes(undefined)) {
    throw new InvalidArgumentError('It must be like 8:00-12:00, or 8:00 for a shift with no end.');
  }
  return [times[0] as number, times[1] ?? Infinity];
}

export const fleet: CommandSpec<FleetFlags> = {
  name: 'fleet',
  summary: 'share orders among pickers or vehicles, and route each trip',
  description:
    'Batches orders into trips from a depot, shares the trips among pickers or vehicles, and routes each. ' +
    'A map needs --depot and --orders; a CVRPLIB file has its own. --json counts orders from 0, as they first appear.',
  operands: { '<map>': 'a floor plan (.xlsx) or any other map, a CVRPLIB file, or - for standard input' },
  flags: () => [
    textFlag('--depot <place>', 'where each trip starts and ends'),
    textFlag('--orders <file>', 'a CSV file or a workbook, a line for each pick'),
    numberFlag('--vehicles <n>', 'the pickers or vehicles (default: as many as help)'),
    numberFlag('--capacity <n>', 'the most load in one trip'),
    flag('--reload', 'a picker may make several trips'),
    choiceFlag('--objective <goal>', 'cost (default): least walking; finish: done soonest', ['cost', 'finish']),
    flag('--adjacent', 'pick a bin in a rack from beside it'),
    facesFlag(),
    avoidFlag(),
    ...columnFlags([
      textFlag('--load-column <name>', 'the load of a line (default: Weight, else Qty)'),
      textFlag('--due-column <name>', 'when the order must be back (default: Due time)'),
      textFlag('--orders-sheet <name>', 'the sheet, in a workbook of orders'),
    ]),
    ...paceFlags(),
    ...section('Time (with --cell-size)', [
      valueFlag('--shift <from-to>', 'such as 8:00-12:00; due times need it', parseShift),
      textFlag('--date <yyyy-mm-dd>', 'the day to plan, if orders are due on several'),
      flag('--ignore-due', 'plan without the due times').conflicts(['dueColumn', 'date']),
    ]),
    ...effortFlags(),
    ...outputFlags(['html', 'csv', 'svg', 'png']),
    ...mapFlags(),
  ],
  examples: [
    'floor.xlsx --wall-fill any --depot DOCK --orders orders.csv --faces --capacity 80',
    "floor.csv --walls-matching '?-*' --depot DOCK --orders orders.csv --adjacent --vehicles 6 --capacity 80 " +
      '--reload --cell-size 1.2 --speed 1.1 --stop-seconds 15 --shift 8:00-12:00 --out picks.html',
    'X-n101-k25.vrp --time-limit-ms 10000',
  ],
  async run([file], given): Promise<number> {
    const flags = withListSheet(given, file, [given.orders ?? ''], 'ordersSheet');
    if (flags.depot === undefined && flags.orders === undefined) return runInstance(file, flags);
    if (flags.depot === undefined || flags.orders === undefined) {
      throw new GridrouteError('BAD_ARGUMENT', `a map needs ${flags.depot === undefined ? '--depot' : '--orders'} too`);
    }
    const map = await openMap(file, flags);
    const avoid = await map.places.avoided(flags.avoid);
    const depot = depotOf(flags.depot, map);
    const list = await ordersOf(flags.orders, flags, map);
    const { vehicles, capacity, reload, objective, adjacent, speed, stopSeconds, shift, faces } = flags;
    const picking: Picking = { cellSize: map.units.cellSize, speed, stopSeconds, shift, faces };
    const listed = fleetOrders(map.grid, list, picking);
    const footed = (stop: Stop): Cell[] => map.footing.stop([stop].flat(), '--orders', adjacent);
    const query: FleetQuery = {
      ...{ depot, vehicles, capacity, reload, objective, adjacent },
      ...listed,
      orders: listed.orders.map((order) => ({ ...order, stops: order.stops.map(footed) })),
      avoid,
    };
    await checkFiles(flags, map);
    const job = planFleetJob(map.grid, query, effortOf(flags));
    // These come first, so that Ctrl-C during the search is answered at once.
    const singles = await singleTripCosts(map.grid, query);
    const plan = await runJob(job, map.units.showCost);
    const schedule = scheduleOf(map.grid, list, plan, picking);
    await present(fleetReport({ map, list, query, plan, schedule, singles, title: flags.orders }), flags, map);
    return plan.trips.length > 0 || plan.unserved.length === 0 ? ANSWERED : NO_PATH;
  },
};

/** A dock may be drawn as several cells, or be filled like a wall. Trips start from the open cell nearest its middle. */
function depotOf(text: string, { grid, places, units, inputs }: OpenMap): Cell {
  const cell = places.stand(text, '--depot');
  if (grid.costAt(cell) < Infinity) return cell;
  const drawn = grid.rules.hex ? [] : grid.markers(text);
  const beside = drawn.length > 0 ? pickFaces(grid, drawn, ['north', 'east', 'south', 'west']) : [];
  if (beside.length === 0) throw new GridrouteError('BAD_CELL', `--depot ${quoted(text)} is in a wall`);
  const open = middleOf(drawn, beside);
  inputs.note([`The depot ${quoted(text)} is a wall, so trips start beside it, at ${units.showCell(open)}.`]);
  return open;
}

async function ordersOf(file: string, flags: FleetFlags, map: OpenMap): Promise<OrderList> {
  const { orderColumn, placeColumn, loadColumn, dueColumn, date, capacity, shift, ignoreDue } = flags;
  if (!shift && (dueColumn ?? date) !== undefined) {
    throw new GridrouteError('CONFLICTING_OPTIONS', 'due times need --shift, with --speed and --cell-size');
  }
  const name = map.inputs.add(file);
  const list = await readOrders(await readInput(file), map.grid, {
    ...{ name, orderColumn, placeColumn, loadColumn, dueColumn, date, metres: map.units.metres },
    sheet: flags.ordersSheet,
    loads: (capacity ?? loadColumn) !== undefined,
    dues: shift !== undefined && !ignoreDue,
  });
  const notes = [...list.notes];
  const { load, due } = list.columns;
  if (list.orders.length === 0) notes.push('There are no orders.');
  const isOpen = ({ cells }: OrderLine): boolean => map.grid.costAt(cells[0]) < Infinity;
  if (
    (flags.adjacent || flags.faces) &&
    list.orders.length > 0 &&
    list.orders.every(({ lines }) => lines.every(isOpen))
  ) {
    notes.push(
      'No bin is in a wall, so pickers walk through the bins; --wall-fill or --walls-matching makes racks of them.',
    );
  }
  if (due !== undefined && !shift && !ignoreDue) {
    notes.push(`The times under ${quoted(list.headings[due])} are not kept without --shift, --speed and --cell-size.`);
  }
  if (capacity !== undefined && load === undefined) {
    notes.push('No column holds a load, so --capacity counts orders; --load-column chooses one.');
    for (const order of list.orders) order.load = 1;
  }
  map.inputs.note(notes, name);
  return list;
}
