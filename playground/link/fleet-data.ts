// The fleet's settings and order list as JSON: the `fleet` of a stored scene.
import type { Cell } from 'gridroute';
import type { ListedOrder, OrderLine } from 'gridroute/formats';
import { FLEET_RANGES, type Fleet, MAX_NAME, MAX_PICKERS, OBJECTIVES, type Orders } from '../scene/scene.js';
import { MAX_LIST } from './map-data.js';
import { choice, flag, invalid, list, number, optional, orNull, type Reader, record, text, whole } from './readers.js';

function nonEmpty<Item>(item: Reader<Item>): Reader<Item[]> {
  return (value, place) => {
    const items = list(item, MAX_LIST)(value, place);
    if (items.length === 0) throw invalid(place, 'a list of at least one item');
    return items;
  };
}

function ordersReader(cell: Reader<Cell>): Reader<Orders> {
  const words = text(0, MAX_LIST);
  const load = optional(number(0, Number.MAX_VALUE));
  const column = optional(whole(0, MAX_LIST));
  const line = record<OrderLine>({
    line: whole(1, Number.MAX_SAFE_INTEGER),
    label: optional(words),
    cells: nonEmpty(cell),
    load,
    values: list(words, MAX_LIST),
  });
  const due = optional(number(-Number.MAX_VALUE, Number.MAX_VALUE));
  return record<Orders>({
    name: text(0, MAX_NAME),
    orders: list(record<ListedOrder>({ id: words, lines: nonEmpty(line), load, due }), MAX_LIST),
    headings: list(words, MAX_LIST),
    columns: record<Orders['columns']>({ order: column, place: column, load: column, due: column }),
  });
}

export function fleetReader(cell: Reader<Cell>): Reader<Fleet> {
  const figure = (name: keyof typeof FLEET_RANGES): Reader<number> => {
    const [least, most] = FLEET_RANGES[name];
    return number(least, most);
  };
  return record<Fleet>({
    list: orNull(ordersReader(cell)),
    pickers: whole(1, MAX_PICKERS),
    capacity: figure('capacity'),
    objective: choice(OBJECTIVES),
    faces: flag,
    timed: flag,
    cellSize: figure('cellSize'),
    speed: figure('speed'),
    stopSeconds: figure('stopSeconds'),
    shiftStart: figure('shiftStart'),
    shiftEnd: figure('shiftEnd'),
    dues: flag,
  });
}
