import { once } from 'node:events';
import { chooseGroup, gridFromText, orderStops, planTour } from 'gridroute';
import { describe, expect, test } from 'vitest';
import { dice } from '../support/random.ts';
import { LEVEL, workspace } from './run.ts';

const COOKIES = 'HJJJ\nCCCX\nBBBX\nWWW#\n';
const roll = dice(5);
const cities = Array.from({ length: 400 }, (_, i) => `${i + 1} ${roll.below(1000)} ${roll.below(1000)}`);
const tsplib = (lines) =>
  `TYPE: TSP\nDIMENSION: ${lines.length}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n${lines.join('\n')}\nEOF\n`;

const { run, json, expectRefusal, start, read } = workspace({
  'cookies.txt': COOKIES,
  'line.txt': '.........\n',
  'shut.txt': 'S.A#B\n',
  'picks.csv': 'Name;Y;X\r\n"Bolts, M4";0;6\r\nNuts;0;2\r\n',
  'orders.csv': 'name,x,y,group\na,8,0,far\nb,1,0,near\nc,7,0,far\n',
  'outside.csv': 'name,x,y\na,1,0\nb,12,0\n',
  'towns.csv': ',Ash,Bay,Cove\nAsh,0,5,1\nBay,5,0,2\nCove,1,2,0\n',
  'apart.csv': '0,inf\ninf,0\n',
  'square.tsp': tsplib(['1 0 0', '2 3 4', '3 3 0', '4 0 4']),
  'many.tsp': tsplib(cities),
  // Tells the test when the command has been listening for Ctrl-C for a number of turns of its work.
  'ready.cjs': `const wait = (turns) => (turns ? setImmediate(wait, turns - 1) : console.error('ready'));
    process.on('newListener', (event) => event === 'SIGINT' && wait(60));`,
});

describe('tour', () => {
  test("--json is the library's answer", () => {
    const grid = gridFromText(LEVEL);
    const query = { start: grid.markers('S')[0], stops: grid.markers('H'), end: 'start' };
    expect(json('tour level.txt --start S --stops H --end start')).toEqual(planTour(grid, query));
  });

  test('the text names each stop with its leg', () => {
    const { stdout } = run('tour line.txt --start 0,0 --stops picks.csv --end 8,0 --no-picture');
    expect(stdout.split('\n').map((line) => line.trim().split(/ {2,}/).join('|'))).toEqual([
      ...['at|leg|total|stop', 'start|0,0', '1|2,0|2|2|Nuts', '2|6,0|4|6|Bolts, M4', 'end|8,0|2|8'],
      ...['2 stops for a cost of 8, optimal.', ''],
    ]);
  });

  test.each([
    ["line.txt --start 0,0 --stops picks.csv --before 'Bolts, M4,Nuts'", { cost: 10, order: [0, 1] }],
    ['line.txt --start 0,0 --stops 2,0 6,0 --before 1,0', { cost: 10, order: [1, 0] }],
    ["line.txt --start 4,0 --stops 'any:0,0;7,0' 6,0", { cost: 3 }],
    ["shut.txt --start S --stops '1,0 A'", { cost: 2, order: [0, 1] }],
    ['shut.txt --start S --stops A B --skip-unreachable', { cost: 2, skipped: [1] }],
    ["shut.txt --start S --stops '#' --adjacent", { cost: 2 }],
  ])('%s', (line, expected) => expect(json(`tour ${line}`)).toMatchObject(expected));

  test('an unreachable stop is named', () => {
    const { stdout, status } = run('tour shut.txt --start S --stops A B');
    expect([stdout.split('\n')[0], status]).toEqual(['Unreachable: B at 4,0', 1]);
  });

  test.each([
    ['line.txt --start 0,0 --stops outside.csv', /outside.csv: line 3: .*outside the 9×1 map/],
    ['line.txt --start 0,0 --stops 1,0 2,0 --before 0,1 1,0', /ORDER_CYCLE/],
    ['line.txt --start 0,0 --stops 1,0 2,0 --before 0,2', /--before takes two stops/],
    ['line.txt --start 0,0 --stops 1,0 --end marker:start', /"marker:start" is neither/],
    ['line.txt --start 0,0 --stops 1,0 --turn-cost 1', /unknown option '--turn-cost'/],
  ])('%s is refused', (line, message) => expectRefusal(`tour ${line}`, message));
});

describe('group', () => {
  test("--json is the library's answer", () => {
    const grid = gridFromText(COOKIES, { walls: '' });
    const [[start], [end], ...groups] = [...'H#JCBW'].map((name) => grid.markers(name));
    expect(json("group cookies.txt --walls '' --start H --groups J C B W --end '#'")).toEqual(
      chooseGroup(grid, { start, groups, end }),
    );
  });

  test('a file may hold several groups', () => {
    const { stdout } = run('group line.txt --start 0,0 --groups orders.csv');
    expect(stdout).toMatch(/1 +1 +1 +yes +near\n +2 +2 +8 +yes +far\n/);
    expect(stdout).toContain('Group near wins: 1 stop for a cost of 1, optimal.');
  });
});

describe('order', () => {
  test("--json is the library's answer, and stops go by name", () => {
    const costs = [
      [0, 5, 1],
      [5, 0, 2],
      [1, 2, 0],
    ];
    expect(json('order towns.csv --start Bay --end Ash --out order.csv')).toEqual(
      orderStops(costs, { start: 1, end: 0 }),
    );
    expect(read('order.csv')).toBe('visit,stop,leg,total\n0,Bay,0,0\n1,Cove,2,2\n2,Ash,1,3\n');
  });

  test('a TSPLIB tour is closed unless asked otherwise', () => {
    expect(run('order square.tsp').stdout).toContain('4 stops and back for a cost of 14, optimal.');
    expect(json('order square.tsp --start 2 --end anywhere')).toMatchObject({ cost: 10, order: [1, 3, 0, 2] });
  });

  test('no order exits with 1, and an unknown stop with 2', () => {
    expect(json('order apart.csv', 1).status).toBe('unreachable');
    expectRefusal('order towns.csv --start Dale', /no stop is called "Dale"/);
  });

  test('Ctrl-C prints the best so far', async () => {
    const { child, ended } = start('order many.tsp --time-limit-ms 100000', ['--require', './ready.cjs']);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    const { status, stdout, stderr } = await ended;
    expect(stderr).toContain('Interrupted: this is the best so far.');
    expect(stdout).toMatch(/400 stops and back for a cost of \d+, (at most [\d.]+% above optimal|with no bound yet)/);
    expect(status).toBe(0);
  });
});
