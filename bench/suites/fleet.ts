/*
 * Fleets, on one thread, each run to its time limit: a day's 500 orders beside the usual rule of thumb,
 * the made-up warehouse of ../shared, and the CVRPLIB instances against their best known costs. A plan that leaves out an
 * order is an error. The suite takes about three minutes.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { type FleetResult, gridFromRows, markerAt, orderFleet, planFleet, planTour, type Trip } from 'gridroute';
import { fleetOrders, readMap, readOrders, readVrp } from 'gridroute/formats';
import { seeded } from '../lib/generated-maps.ts';
import { drawOrders, firstComeBatches, sShapedLength } from '../lib/picking.ts';
import { printTable, printTarget } from '../lib/report.ts';
import { settings, sharedFolder } from '../lib/settings.ts';
import { median } from '../lib/timing.ts';
import { warehouse } from '../lib/tour-cases.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const exact = (value: number): string => value.toLocaleString('en');
const limit = (seconds: number): { timeLimitMs: number } => ({ timeLimitMs: seconds * (settings.quick ? 50 : 1000) });

function servingAll<Result extends FleetResult<Trip>>(plan: Result): Result {
  if (plan.unserved.length > 0) throw new Error(`a plan leaves out ${plan.unserved.length} orders`);
  return plan;
}

/** This runs first, so that the process's peak memory is its own. */
function busyDay(): void {
  const rows = warehouse();
  const grid = gridFromRows(rows);
  const [depot, capacity] = [{ x: 0, y: 99 }, 120];
  const orders = drawOrders(rows, 500, 2000, seeded(1));
  // A pick takes as long as 14 steps, and a shift of four hours 13,200.
  const timed = { orders: orders.map((order) => ({ ...order, service: 14 })), shift: [0, 13200] };
  const start = performance.now();
  const plan = servingAll(
    planFleet(grid, { ...timed, depot, capacity, vehicles: 20, reload: true, adjacent: true }, limit(29)),
  );
  const [seconds, megabytes] = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024];
  const toured = (stops: (typeof depot)[]): number => {
    const tour = planTour(grid, { start: depot, stops, end: 'start', adjacent: true });
    return tour.status === 'found' ? tour.cost : Number.NaN;
  };
  const batches = firstComeBatches(orders, capacity);
  const methods: [name: string, trips: number, cells: number][] = [
    ['one order a trip, planTour', orders.length, sum(orders.map(({ stops }) => toured(stops)))],
    [
      'first-come batches, S-shaped routes',
      batches.length,
      sum(batches.map((bins) => sShapedLength(grid, depot, bins))),
    ],
    ['first-come batches, planTour', batches.length, sum(batches.map(toured))],
    ['planFleet', plan.trips.length, plan.cost],
  ];
  printTable(
    `500 orders of 2,000 lines, 20 pickers, carts of ${capacity}, 200×100 cells`,
    ['method', 'trips', 'cells walked', '% of the S-shaped'],
    methods.map(([name, trips, cells]) => [name, trips, exact(cells), (100 * cells) / methods[1][2]]),
  );
  printTarget('seconds', seconds, 'at most', 30);
  printTarget('peak MB of the process', megabytes, 'at most', 500);
}

async function smallWarehouse(folder: string): Promise<void> {
  const { grid } = await readMap(readFileSync(`${folder}/floor.xlsx`), { wallFill: 'any' });
  const list = await readOrders(readFileSync(`${folder}/orders.csv`), grid, { dues: false });
  const query = { ...fleetOrders(grid, list), depot: markerAt(grid, 'DOCK'), adjacent: true, capacity: 80 };
  const alone = sum(query.orders.map((order) => servingAll(planFleet(grid, { ...query, orders: [order] })).cost));
  const plans = [1, 2, 3, 4, 5].map((seed) => servingAll(planFleet(grid, query, { ...limit(5), seed })));
  printTable(
    '../shared/warehouse, capacity 80, no times, 5 s',
    ['method', 'trips', 'cells walked'],
    [
      ['one order a trip', query.orders.length, exact(alone)],
      ...plans.map(({ trips, cost }, i) => [`planFleet, seed ${i + 1}`, trips.length, exact(cost)]),
    ],
  );
  printTarget('cells walked, median', median(plans.map(({ cost }) => cost)), 'at most', 880);
}

async function instances(folder: string, title: string, pattern: RegExp, target: number): Promise<void> {
  const files = readdirSync(folder).filter((file) => pattern.test(file));
  const lines: (string | number)[][] = [];
  for (const file of files.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    const name = file.replace('.vrp', '');
    const { costs, query } = await readVrp(readFileSync(`${folder}/${file}`));
    const best = Number(/Cost\D*([\d.]+)/.exec(readFileSync(`${folder}/${name}.sol`, 'utf8'))?.[1]);
    const { cost, trips } = servingAll(orderFleet(costs, query, limit(10)));
    lines.push([name, exact(best), exact(cost), trips.length, (100 * (cost / best - 1) + 1e-9).toFixed(2)]);
  }
  printTable(`${title}, 10 s each`, ['instance', 'best known', 'orderFleet', 'trips', '% above'], lines);
  printTarget(
    'mean % above the best known',
    sum(lines.map((line) => Number(line[4]))) / lines.length,
    'at most',
    target,
  );
}

busyDay();
const hall: string | null = sharedFolder('warehouse');
if (hall) await smallWarehouse(hall);
const library: string | null = sharedFolder('vrplib');
if (library) {
  await instances(library, 'CVRPLIB, X instances', /^X-.*\.vrp$/, 0.5);
  await instances(library, 'CVRPLIB, 1,000 customers with windows', /^[CR].*\.vrp$/, 1.5);
}
