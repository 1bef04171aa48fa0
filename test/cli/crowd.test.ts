import { once } from 'node:events';
import { gridFromText, planCrowd } from 'gridroute';
import { expect, test } from 'vitest';
import { checkPlan, randomUnits } from '../crowd/oracle.ts';
import { drawn, rooms } from '../crowd/worlds.ts';
import { dice } from '../support/random.ts';
import { workspace } from './run.ts';

const NICHE = 'A...B\n##.##\n';
const { world } = drawn(NICHE);
const [WEST, EAST] = [
  { x: 0, y: 0 },
  { x: 4, y: 0 },
];
const PASSING = [
  { from: WEST, to: EAST },
  { from: EAST, to: WEST },
];

const hall = rooms(dice(1), 4, 5);
const many = randomUnits(dice(2), hall, 120);

/** 16×9 cells of 0.1 m. One occupied cell lies in the lower left of the third block of 4×4 from the origin. */
const FINE = Array.from({ length: 9 }, (_, y) => Array.from({ length: 16 }, (_, x) => (x === 8 && y === 8 ? 0 : 254)));

const { run, json, expectRefusal, start, read } = workspace({
  'niche.txt': NICHE,
  'line.txt': 'A...B\n',
  'named.csv': '\ufeffid;from;to\r\n=Ada;A;B\r\n<Bob>;B;A\r\n',
  'units.jsonl': PASSING.map((unit) => JSON.stringify(unit)).join('\n'),
  'units.scen': 'version 1\n0\tniche.map\t5\t2\t0\t0\t4\t0\t4\n0\tniche.map\t5\t2\t4\t0\t0\t0\t4\nnot a line\n',
  'outside.csv': 'from_x,from_y,to_x,to_y\n0,0,4,0\n1,0,9,0\n',
  'twice.csv': 'from,to\nA,.\n',
  'empty.csv': 'from_x,from_y,to_x,to_y\n',
  'hall.txt': hall.costs.map((row) => row.map((cost) => (cost === 1 ? '.' : '#')).join('')).join('\n'),
  'many.json': JSON.stringify(many),
  'fine.yaml':
    'image: fine.pgm\nresolution: 0.1\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n',
  'fine.pgm': `P2\n16 9\n255\n${FINE.map((row) => row.join(' ')).join('\n')}\n`,
  'metres.csv': 'from_x,from_y,to_x,to_y\n-0.95,2.05,0.55,2.3\n',
  // Tells the test when the command has been listening for Ctrl-C for a number of turns of its work.
  'ready.cjs': `const wait = (turns) => (turns ? setImmediate(wait, turns - 1) : console.error('ready'));
    process.on('newListener', (event) => event === 'SIGINT' && wait(60));`,
});

test("--json is the library's answer, from every kind of query file", () => {
  const plan = planCrowd(gridFromText(NICHE), { units: PASSING });
  checkPlan(world, PASSING, plan);
  for (const units of ['named.csv', 'units.jsonl', 'units.scen --count 2']) {
    expect(json(`crowd niche.txt ${units}`)).toEqual(plan);
  }
  expect(json('crowd niche.txt units.jsonl --count 1')).toMatchObject({ cost: 4, ticks: 4 });
});

test('it writes the plan as CSV and as an animation, and ids stay text', () => {
  const { stdout } = run('crowd niche.txt named.csv --out plan.csv --out plan.svg --out plan.png');
  expect(stdout).toContain('2 units arrive in 6 ticks for a cost of 11, optimal.');
  const [header, ...rows] = read('plan.csv').trim().split('\n');
  expect(header).toBe('unit,tick,x,y,id');
  const ids = [`"'=Ada"`, '<Bob>'];
  const { paths } = json('crowd niche.txt named.csv');
  expect(rows).toEqual(
    paths.flatMap((path, unit) => path.map(({ x, y }, tick) => `${unit},${tick},${x},${y},${ids[unit]}`)),
  );
  expect(read('plan.svg').match(/<animateTransform/g)).toHaveLength(2);
  expect(read('plan.svg')).not.toContain('<Bob>');
});

test('without a plan it names the units at fault, and exits with 1', () => {
  const { status, stdout } = run('crowd line.txt named.csv --no-picture');
  expect(stdout.trim().split('\n')).toEqual([
    'unit =Ada (line 2): from 0,0 to 4,0',
    'unit <Bob> (line 3): from 4,0 to 0,0',
    'No plan: it is proved that 2 units cannot get past each other.',
  ]);
  expect(status).toBe(1);
});

test('--downsample makes robot-sized cells, and places may be in metres', () => {
  const plan = json('crowd fine.yaml metres.csv --metres --downsample 4');
  expect(plan.cost).toBe(2);
  expect([plan.paths[0][0], plan.paths[0].at(-1)]).toEqual([
    { x: -0.8, y: 2.2 },
    { x: 0.4, y: 2.2 },
  ]);
  run('crowd fine.yaml metres.csv --metres --downsample 4 --out robots.csv');
  expect(read('robots.csv')).toMatch(/^unit,tick,x,y,x_m,y_m\n0,0,0,2,-0.8,2.2\n/);
});

test('bad input is refused with its place', () => {
  expectRefusal('crowd niche.txt units.scen', /units\.scen.*line 4/);
  expectRefusal('crowd niche.txt outside.csv', /outside\.csv: line 3: to: .*\(9, 0\) is outside/);
  expectRefusal('crowd line.txt units.scen', /line 2: the scenario is for a 5×2 map/);
  expectRefusal('crowd niche.txt twice.csv', /line 2: a unit has one goal/);
  expectRefusal('crowd niche.txt empty.csv', /empty\.csv/);
  expectRefusal('crowd niche.txt named.csv --count 1.5', /--count must be a whole number/);
  expectRefusal('crowd niche.txt named.csv --downsample 0', /--downsample must be a whole number of 1 or more/);
  expectRefusal('crowd niche.txt named.csv --unit-size 2', /must fit in one cell/);
  expectRefusal('crowd niche.txt named.csv --out named.csv', /named\.csv/);
});

test('Ctrl-C prints the best plan so far', async () => {
  const { child, ended } = start('crowd hall.txt many.json --time-limit-ms 100000 --json', [
    '--require',
    './ready.cjs',
  ]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  expect(stderr).toContain('Interrupted: this is the best so far.');
  checkPlan(hall, many, JSON.parse(stdout));
  expect(status).toBe(0);
});
