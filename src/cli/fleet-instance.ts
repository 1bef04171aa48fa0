// `gridroute fleet FILE.vrp`: a CVRPLIB instance, which has its own depot, orders and costs.
import { readVrp } from '../formats/index.js';
import { type Effort, type FleetRules, GridrouteError, type MatrixTrip, orderFleetJob } from '../index.js';
import { readInput } from '../node/index.js';
import { ANSWERED, NO_PATH } from './command.js';
import { withFlagNames } from './flag-names.js';
import { unservedLines } from './fleet-report.js';
import { Inputs } from './inputs.js';
import { effortOf, runJob } from './progress.js';
import { checkFiles, type OutputFlags, present } from './report.js';
import { aligned, csvOf } from './tables.js';
import { counted, figure } from './units.js';

const FLAGS: readonly string[] = 'vehicles capacity reload objective timeLimitMs maxWork seed json out picture'.split(
  ' ',
);

/** A keyword that every instance has, with the zero bytes of UTF-16 taken out. */
const SIGNATURE = /^\W*(DIMENSION|CAPACITY|DEMAND_SECTION)\b/im;

export async function runInstance(file: string, flags: FleetRules & OutputFlags & Effort): Promise<number> {
  const inputs = new Inputs();
  const name = inputs.add(file);
  const data = await readInput(file);
  if (
    !/\.vrp$/i.test(file) &&
    !SIGNATURE.test(Buffer.from(data.subarray(0, 8192)).toString('latin1').replaceAll('\0', ''))
  ) {
    throw new GridrouteError('BAD_ARGUMENT', `${name} is not a CVRPLIB file, and a map needs --depot and --orders`);
  }
  const idle = Object.keys(flags).find((key) => !FLAGS.includes(key));
  if (idle)
    throw new GridrouteError('CONFLICTING_OPTIONS', withFlagNames(`\`${idle}\` does not apply to a CVRPLIB file`));
  if (flags.out?.some((out) => !/\.csv$/i.test(out))) {
    throw new GridrouteError('CONFLICTING_OPTIONS', 'a CVRPLIB file has no map to draw, so --out takes only .csv');
  }
  const { costs, query: stated } = await readVrp(data, { name });
  const { vehicles = stated.vehicles, capacity = stated.capacity, reload, objective } = flags;
  const query = { ...stated, vehicles, capacity, reload, objective };
  await checkFiles(flags, { inputs });
  const plan = await runJob(orderFleetJob(costs, query, effortOf(flags)), figure);

  // A node goes by its number in the file.
  const nodesOf = ({ visits }: MatrixTrip): number[] => visits.map(({ place }) => place + 1);
  const { trips, unserved, cost, optimal } = plan;
  const rows = trips.map((trip) => [trip.vehicle + 1, figure(trip.load), figure(trip.cost), nodesOf(trip).join(' ')]);
  const served = `${unserved.length > 0 ? `${query.orders.length - unserved.length} of ` : ''}${counted(query.orders.length, 'customer')}`;
  const lines = [
    ...aligned('rrrl', ['vehicle', 'load', 'cost', 'nodes'], rows),
    ...unservedLines(plan, (order) => `node ${Number(query.orders[order].stops[0]) + 1}`),
    `${served} in ${counted(trips.length, 'trip')} for a cost of ${figure(cost)}${optimal ? ', optimal' : ''}.`,
  ];
  const visits = trips.flatMap(({ vehicle, visits }, trip) =>
    visits.map(({ order, place, at }, stop) => [
      vehicle + 1,
      trip + 1,
      stop + 1,
      place + 1,
      query.orders[order].load,
      Number(at.toPrecision(12)),
    ]),
  );
  const csv = (): Promise<string> => csvOf(['vehicle', 'trip', 'stop', 'node', 'load', 'time'], visits);
  await present({ answer: plan, lines, csv }, flags, { inputs });
  return trips.length > 0 || unserved.length === 0 ? ANSWERED : NO_PATH;
}
