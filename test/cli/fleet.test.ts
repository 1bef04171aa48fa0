import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { ROS_FILES, workspace } from './run.ts';

const file = (path) => readFileSync(new URL(path, import.meta.url));
const { run, json, expectRefusal, start, read } = workspace({
  ...ROS_FILES,
  ...Object.fromEntries(
    ['floor.xlsx', 'floor.csv', 'orders.csv'].map((name) => [name, file(`../../examples/data/${name}`)]),
  ),
  'hall.xlsx': file('../formats/fixtures/hall-exceljs.xlsx'),
  'hall.csv': ',,,\n0101,0102,,0202\nDOCK,,,\n',
  'two.csv': 'Order,Bin,Weight,Note\nA,A-01-12,5,=1+1\nB,A-02-12,50,\x1b[2Jfragile\n',
  'bare.csv': 'Order,Bin\nA,A-01-12\nB,A-02-12\n',
  'typo.csv': 'Order,Bin\nA,A-01-12\nB,A-O2-12\n',
  'tiny.vrp': `NAME : tiny\nTYPE : CVRP\nDIMENSION : 4\nEDGE_WEIGHT_TYPE : EUC_2D\nCAPACITY : 10\nNODE_COORD_SECTION
1 0 0\n2 3 0\n3 3 4\n4 -6 0\nDEMAND_SECTION\n1 0\n2 5\n3 5\n4 6\nDEPOT_SECTION\n1\n-1\nEOF\n`,
});

const FLOOR = 'floor.xlsx --wall-fill any';
const PACE = '--cell-size 1.2 --speed 1.1 --stop-seconds 15';
const DAY = `fleet ${FLOOR} --depot DOCK --orders orders.csv --adjacent --vehicles 6 --capacity 80 --reload ${PACE} --shift 8:00-12:00`;
const TWO = `fleet ${FLOOR} --depot DOCK --orders two.csv`;

describe('fleet', () => {
  test('turns a floor plan and an order export into lists that keep the rules', () => {
    const plan = json(`${DAY} --max-work 3000000 --out picks.html --out picks.csv --out all.svg`);
    expect(plan).toMatchObject({ unserved: [], orders: { length: 40, 0: 'SO-1000' }, oneOrderATrip: { cost: 2752 } });
    expect(plan.metres).toBeCloseTo(plan.cost * 1.2);
    const rows = Papa.parse(read('picks.csv').trim(), { header: true }).data;
    expect(new Set(rows.map((row) => row.file_line)).size).toBe(read('orders.csv').match(/SKU\d/g).length);
    for (const { vehicle, visits, start, end, cost } of plan.trips) {
      const own = rows.splice(0, visits.length);
      expect(own.map((row) => [Number(row.picker) - 1, row['Order ID']])).toEqual(
        visits.map(({ order }) => [vehicle, plan.orders[order]]),
      );
      expect(own.reduce((sum, row) => sum + Number(row.Weight.replace(',', '.')), 0)).toBeLessThan(80.001);
      expect(((end - start) * 1.2) / 1.1).toBeCloseTo((cost * 1.2) / 1.1 + 15 * own.length);
    }
    expect(read('picks.html').match(/class="trip"/g)).toHaveLength(plan.trips.length);
    expect(read('all.svg')).toMatch(/DOCK.*picker 1/s);
  });

  test.each(['--adjacent', '--faces'])('sends a picker to each bin once in a trip, with %s', (flag) => {
    run(`fleet ${FLOOR} --depot DOCK --orders orders.csv ${flag} --capacity 400 --max-work 1000000 --out once.csv`);
    const rows = Papa.parse(read('once.csv').trim(), { header: true }).data;
    const count = (column) => new Set(rows.map((row) => `${row.picker} ${row.trip} ${row[column]}`)).size;
    expect(count('Bin')).toBeLessThan(rows.length);
    expect(count('stop')).toBe(count('Bin'));
  });

  test('sums up each picker and the saving', () => {
    expect(run(`${TWO} --faces --cell-size 2 --speed 1 --stop-seconds 50 --shift 8:00 --no-picture`).stdout).toBe(
      [
        'picker  trips  orders  picks  metres  minutes  back at',
        '     1      1       2      2      20      2.0     8:02',
        'One order a trip would take 40 m; this plan saves 20 m (50%) and 20 s of walking.',
        '2 orders in 1 trip by 1 picker: 20 m, done at 8:02, optimal.\n',
      ].join('\n'),
    );
  });

  test('reaches through the end of a rack only without --faces', () => {
    const cells = (flag) => json(`${TWO} ${flag} --capacity 5`).trips[0].visits.map(({ cell }) => cell);
    expect([cells('--adjacent'), cells('--faces')]).toEqual([[{ x: 1, y: 14 }], [{ x: 2, y: 13 }]]);
  });

  test('names the orders that it leaves out, and says how to reach a rack', () => {
    expect(run(`${TWO} --adjacent --capacity 10`).stdout).toContain('Left out, too heavy for one trip: B\n');
    const { status, stderr } = run(TWO);
    expect([status, stderr]).toEqual([1, expect.stringContaining('--adjacent or --faces')]);
  });

  test('says what it assumes about loads and due times', () => {
    const { stdout, stderr } = run(`fleet ${FLOOR} --depot DOCK --orders bare.csv --adjacent --capacity 1`);
    expect(stderr + stdout).toMatch(/--capacity counts orders.*2 orders in 2 trips/s);
    expect(run(`fleet ${FLOOR} --depot DOCK --orders orders.csv --faces --max-work 1000`).stderr).toContain(
      '"Due time" are not kept',
    );
    const late = DAY.replace('8:00-12:00', '11:45-13:00');
    const missed = (flags) => json(`${late} --max-work 300000 ${flags}`, flags ? 0 : 1).unserved.length;
    expect([missed(''), missed('--ignore-due')]).toEqual([40, 0]);
  });

  test('reads the plan and the orders from one workbook, with a depot that is merged or filled', () => {
    const line = 'fleet hall.xlsx --sheet Plan --wall-fill any --orders hall.xlsx --adjacent --depot';
    expect(json(`${line} DOCK`).trips[0].path[0]).toEqual({ x: 1, y: 5 });
    expect(run(`${line} Office`).stderr).toContain('trips start beside it');
    expect(
      json("fleet hall.csv --walls-matching '0*' --depot DOCK --orders hall.xlsx --sheet Orders --adjacent").orders,
    ).toEqual(['7001', '7002']);
  });

  test("keeps the user's text as text", () => {
    run(`${TWO} --adjacent --out safe.csv --out safe.html`);
    expect(read('safe.csv')).toContain(`"'=1+1"`);
    expect(
      read('safe.csv') + read('safe.html') + run(`tour ${FLOOR} --start DOCK --stops two.csv --faces`).stdout,
    ).not.toContain('\x1b');
  });

  test.each([
    [
      `fleet ${FLOOR} --depot DOCK --orders typo.csv`,
      /typo.csv: line 3, column 2: "A-O2-12" .* nearest label is "A-02-12"/,
    ],
    [`fleet ${FLOOR} --depot DOK --orders two.csv`, /on the map; the nearest is "DOCK"/],
    [`fleet ${FLOOR}`, /needs --depot and --orders/],
    [`fleet ${FLOOR} --depot DOCK`, /needs --orders/],
    [`${TWO} --shift 8:00-12:00`, /--shift needs --speed/],
    [`${TWO} --shift morning`, /like 8:00-12:00/],
    [`${TWO} --speed 1`, /--speed needs --cell-size/],
    [`${TWO} --cell-size 0`, /above 0/],
    [`${TWO} --load-column Mass`, /--load-column "Mass" is not a column/],
    [`${TWO} --faces north`, /"A-01-12" on line 2 has no aisle/],
    [`${TWO} --out two.csv`, /two.csv/],
    ['fleet tiny.vrp --adjacent', /--adjacent does not apply to a CVRPLIB file/],
    ['fleet tiny.vrp --out a.html', /only .csv/],
  ])('refuses %s', (line, message) => expectRefusal(line, message));

  test('solves a CVRPLIB file', () => {
    expect(json('fleet tiny.vrp --out visits.csv')).toMatchObject({ cost: 24, optimal: true, trips: { length: 2 } });
    expect(read('visits.csv').trim().split('\n')).toHaveLength(4);
    expect(run('fleet - --vehicles 1', { input: read('tiny.vrp') }).stdout).toMatch(
      /no room.*node 4\n2 of 3 customers in 1 trip for a cost of 12/,
    );
  });

  test.skipIf(process.platform === 'win32')('writes the best plan so far on Ctrl-C', async () => {
    // The command says when it has begun to listen for the signal.
    const spy = `data:text/javascript,process.on('newListener', (name) => name === 'SIGINT' && console.error('listening'))`;
    const { child, ended } = start(`${DAY} --time-limit-ms 600000 --json --out early.html`, ['--import', spy]);
    await new Promise((resolve) => child.stderr.on('data', (text) => text.includes('listening') && resolve()));
    await setTimeout(1000);
    child.kill('SIGINT');
    const { status, stdout, stderr } = await ended;
    expect([status, stderr]).toEqual([0, expect.stringContaining('the best so far')]);
    expect(read('early.html').match(/class="trip"/g)).toHaveLength(JSON.parse(stdout).trips.length);
  });
});

describe('labels in tour and group', () => {
  test('a tour carries the other columns of its list', () => {
    const { stdout } = run(`tour ${FLOOR} --start DOCK --stops two.csv --faces --end start --out tour.csv ${PACE}`);
    expect(stdout).toMatch(/stop +Order +Weight +Note\n.*A-01-12 +A +5 +=1\+1/s);
    expect(stdout).toContain('2 stops for a cost of 12 m (41 s), optimal.');
    expect(read('tour.csv')).toMatch(/^step,x,y,stop,Order,Weight,Note\n.*A-01-12 \/ A-02-12|A-02-12 \/ A-01-12/s);
  });

  test('the orders of an export are groups', () => {
    expect(
      json(`group ${FLOOR} --start DOCK --groups orders.csv --adjacent --end start`).ranking.reduce(
        (sum, { cost }) => sum + cost,
        0,
      ),
    ).toBe(2752);
  });

  test('a merged cell is one stop', () => {
    expect(json(`tour ${FLOOR} --start DOCK --stops Office --adjacent`)).toMatchObject({ order: [0], cost: 5 });
  });
});

describe('metres and minutes', () => {
  test('on any map', () => {
    const line = 'path level.txt --from 0,0 --to 3,0 --cell-size 20 --speed 0.5';
    expect(run(line).stdout).toContain('Cost 60 m (2 min) from 0,0 to 3,0.');
    expect(json(line)).toMatchObject({ cost: 3, metres: 60, minutes: 2 });
  });

  test('on a map that knows its own scale', () => {
    expect(json('path room.yaml --from 0,0 --to 4,0 --speed 2')).toMatchObject({ cost: 4, metres: 2 });
    expectRefusal('path room.yaml --from 0,0 --to 4,0 --cell-size 2', /a cell is 0.5 m/);
  });
});
