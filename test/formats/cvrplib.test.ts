import { orderFleet } from 'gridroute';
import { readVrp } from 'gridroute/formats';
import { expect, test } from 'vitest';

const PLAIN = `NAME : four
TYPE : CVRP
DIMENSION : 4
EDGE_WEIGHT_TYPE : EUC_2D
CAPACITY : 10
NODE_COORD_SECTION
1 0 0
2 3 4
3 2 2
4 0 7
DEMAND_SECTION
1 0
2 6
3 4
4 5
DEPOT_SECTION
1
-1
EOF
`;
const withSection = (section) => PLAIN.replace('DEPOT_SECTION', `${section}\nDEPOT_SECTION`);
const withHeader = (line, text = PLAIN) => text.replace('CAPACITY', `${line}\nCAPACITY`);
const WINDOWS = withSection('TIME_WINDOW_SECTION\n1 5 100\n2 0 20\n3 30 40\n4 0 90');

test('capacities, with distances rounded to whole numbers', async () => {
  const { name, costs, query } = await readVrp(PLAIN);
  expect(name).toBe('four');
  expect(costs[0]).toEqual([0, 5, 3, 7]);
  const orders = [6, 4, 5].map((load, i) => ({ stops: [i + 1], load }));
  expect(query).toStrictEqual({ depot: 0, orders, capacity: 10 });
  expect(orderFleet(costs, query)).toMatchObject({ cost: 24, optimal: true });
});

test('windows, with distances cut to one decimal, and the depot’s window as the shift', async () => {
  const { costs, query } = await readVrp(withHeader('VEHICLES: 2\nSERVICE_TIME: 10', WINDOWS));
  expect(costs[0]).toEqual([0, 5, 2.8, 7]);
  expect(query).toMatchObject({ vehicles: 2, shift: [5, 100] });
  expect(query.orders[1]).toStrictEqual({ stops: [2], load: 4, service: 10, window: [30, 40] });
});

test('another depot, service times by node, a longest route, and listed costs', async () => {
  expect((await readVrp(PLAIN.replace('1\n-1', '3\n-1'))).query.orders.map(({ stops }) => stops[0])).toEqual([0, 1, 3]);
  const served = await readVrp(withSection('SERVICE_TIME_SECTION\n1 0\n2 1\n4 3\n3 2'));
  expect(served.query.orders.map(({ service }) => service)).toEqual([1, 2, 3]);
  expect((await readVrp(withHeader('DISTANCE : 12.5'))).query.shift).toEqual([0, 12.5]);
  const listed = withSection('EDGE_WEIGHT_SECTION\n1 2 3 4 5 6').replace(
    'EUC_2D',
    'EXPLICIT\nEDGE_WEIGHT_FORMAT: LOWER_ROW',
  );
  expect((await readVrp(listed)).costs[3]).toEqual([4, 5, 6, 0]);
});

test('a file reads the same however it was saved', async () => {
  const clean = await readVrp(WINDOWS);
  const padded = WINDOWS.replaceAll(' ', '\t').replaceAll('\n', '\t\r\n\r\n');
  for (const data of [padded, Buffer.from(`\ufeff${WINDOWS}`, 'utf16le'), WINDOWS.replace('-1\nEOF\n', '')]) {
    expect(await readVrp(data)).toStrictEqual(clean);
  }
});

test.each([
  [PLAIN.replace('CVRP', 'TSP'), 'UNSUPPORTED', /TYPE is "TSP"/],
  [PLAIN.replace('CVRP', 'VRPTW'), 'BAD_FORMAT', /TIME_WINDOW_SECTION is missing/],
  [PLAIN.replace('CAPACITY : 10\n', ''), 'BAD_FORMAT', /CAPACITY is missing/],
  [PLAIN.replace(': 10', ': ten'), 'BAD_FORMAT', /CAPACITY must be a number/],
  [PLAIN.replace(': 4', ': 5002'), 'LIMIT_EXCEEDED', /5001 places/],
  [PLAIN.replace('3 4\n4 5', '2 4\n4 5'), 'BAD_FORMAT', /line 14: nodes are numbered/],
  [PLAIN.replace('2 6', '2 -6'), 'BAD_FORMAT', /line 13: -6 is negative/],
  [PLAIN.replace('1\n-1', '1\n2\n-1'), 'UNSUPPORTED', /line 16: a fleet has one depot/],
  [PLAIN.replace('1\n-1', '9\n-1'), 'BAD_FORMAT', /from 1 to 4, not "9"/],
  [withHeader('VEHICLES : 0'), 'BAD_FORMAT', /VEHICLES must be a whole number/],
  [withHeader('VEHICLES_MAX_DURATION : 9'), 'UNSUPPORTED', /VEHICLES_MAX_DURATION cannot be read/],
  [withSection('BACKHAUL_SECTION\n1 0'), 'UNSUPPORTED', /line 16: the BACKHAUL_SECTION/],
  [WINDOWS.replace('30 40', '40 30'), 'BAD_FORMAT', /line 19: this window ends at 30/],
  [withHeader('DISTANCE : 50', WINDOWS), 'UNSUPPORTED', /DISTANCE/],
])('a bad file is refused by name (%#)', async (text, code, message) => {
  const error = await readVrp(text, { name: 'a.vrp' }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(error.message).toMatch(/^a\.vrp: /);
});
