import { describe, expect, test } from 'vitest';
import { workspace } from './run.ts';

const yaml = (image, resolution, origin, more = 'occupied_thresh: 0.65\nfree_thresh: 0.196') =>
  `image: ${image}\nresolution: ${resolution}\norigin: [${origin}, 0]\n${more}\n`;
const pgm = (rows) =>
  `P2 ${rows[0].length} ${rows.length} 255\n${[...rows.join('')].map((c) => ({ '#': 0, '?': 205, '.': 254 })[c]).join(' ')}`;

/** Half-metre cells from (0, 0) to (4.5, 3.5), with a wall along the bottom. */
const HALL = [...Array(6).fill('.........'), '#########'];

const { run, json, read, expectRefusal } = workspace({
  'hall.yaml': yaml('hall.pgm', 0.5, '0, 0'),
  'hall.pgm': pgm(HALL),
  'mask.yaml': yaml('mask.png', 1, '2, 0.5', 'mode: scale\noccupied_thresh: 1\nfree_thresh: 0'),
  // An image is read by its content, so this one can have a name that --out takes.
  'mask.png': 'P2 1 2 255 0 0',
  'grey.yaml': yaml('grey.pgm', 9, '0, 0'),
  'grey.pgm': pgm(['?']),
  'stops.csv': 'name;x;y;yaw (deg)\nA;4,25;0,75;90\nB;4,25;2,75;\n',
  'queries.csv': 'from_x,from_y,to_x,to_y\n1.25,0.75,3.25,1.25\n',
  'orders.csv': 'order,x,y\n1,3.25,0.75\n',
  'costs.json': '[[0,5,9],[5,0,20],[9,20,0]]',
});

const ALONG = 'hall.yaml --metres --from 0.25,0.75 --to 4.25,0.75';

describe('a rectangle', () => {
  test('is shut, is a goal area, or is one stop', () => {
    expect(json(`path ${ALONG} --avoid rect:2.5,2:2,-5`).cost).toBe(7);
    expect(json('path hall.yaml --from 0,0 --to rect:8,5:4,2').cost).toBe(6);
    expect(json('tour hall.yaml --start 0,0 --stops rect:4,2:8,5')).toMatchObject({ cost: 6, order: [0] });
  });

  test.each([
    ['--avoid rect:1,1', /rect:X1,Y1:X2,Y2/],
    ['--avoid rect:9,9:10,10', /outside the map/],
    ['--avoid rect:0,0:inf,1', /two numbers/],
  ])('%s is refused', (flag, message) => expectRefusal(`path ${ALONG} ${flag}`, message));
});

describe('a keep-out mask', () => {
  test('adds walls by its own frame, and is never overwritten', () => {
    expect(json(`path ${ALONG} --keep-out mask.yaml`).cost).toBe(8);
    expectRefusal(`path ${ALONG} --keep-out mask.yaml --out mask.png`, /one of the inputs/);
    expect(read('mask.png')).toBe('P2 1 2 255 0 0');
  });

  test('leaves its unknown cells alone, and needs a frame or the same size', () => {
    const notes = [expect.stringContaining('changes nothing')];
    expect(json(`path ${ALONG} --keep-out grey.yaml`)).toMatchObject({ cost: 4, notes });
    expectRefusal(`path ${ALONG} --keep-out grey.pgm`, /--keep-out: grey.pgm: the mask is 1×1/);
  });
});

describe('inflation', () => {
  test('is in metres, and its cost is not called a length', () => {
    const { cost, length } = json(`path ${ALONG} --inflate 9,2,0.001`);
    expect([cost, length]).toEqual([expect.closeTo(4 * (1 + 0.001 * Math.exp(-1)), 9), 4]);
    const { stdout } = run(`path ${ALONG} --inflate 0.5,0 --detail cost --no-picture`);
    expect(stdout).toBe('Cost 6 (length 5 m) from 0.25,0.75 to 4.25,0.75.\n');
    expect(run('field hall.yaml --metres --to 1,1 --inflate 0.5,0 --no-picture').stdout).not.toMatch(/\d m\b/);
  });

  test('leaves the true metres in a tour and a fleet', () => {
    const flags = '--metres --inflate 9,0 --speed 1';
    const expected = { cost: 18, length: 6, metres: 6 };
    expect(json(`tour hall.yaml --start 0.25,0.75 --stops 3.25,0.75 --end start ${flags}`)).toMatchObject(expected);
    expect(json(`fleet hall.yaml --depot 0.25,0.75 --orders orders.csv ${flags}`)).toMatchObject(expected);
  });

  test('needs a radius and a scale', () => expectRefusal(`path ${ALONG} --inflate 1`, /RADIUS,SCALE/));
});

describe('a place too near a wall', () => {
  const query = 'hall.yaml --metres --clearance 0.6';

  test('is explained, and the advice works', () => {
    const { stdout, stderr, status } = run(`path ${query} --from 1.25,0.75 --to 3.25,1.25`);
    expect([stdout, status]).toEqual([expect.stringMatching(/start is blocked.*clearance of 0.6 m/), 1]);
    expect(stderr).toContain('--snap 0.5 moves it to 1.25,1.25');
    expect(json(`path ${query} --from 1.25,0.75 --to 3.25,1.25 --snap 0.5`).cost).toBe(2);
    expect(json(`path ${query} --from 1.25,0.75 --to 3.25,1.25 --snap 0.49`, 1).reason).toBe('start-blocked');
  });

  test('snaps in other commands, and away from avoided cells', () => {
    expect(json(`tour ${query} --start 1.25,0.75 --stops 3.25,0.25 --snap 1`).cost).toBe(2);
    expect(json(`batch ${query} queries.csv --snap 0.5 --workers 1`).cost).toBe(2);
    expect(json('path hall.yaml --from 0,0 --to 5,0 --avoid rect:0,0:1,5 --snap 2').cost).toBe(3);
  });

  test('lengths in cells that change nothing get notes', () => {
    const { notes } = json('info hall.yaml --clearance 0.3 --snap 0.5 --inflate 0.55,3');
    expect(notes.join('\n')).toMatch(/--inflate.*\n.*--clearance 0.3.*--metres.*\n.*--snap 0.5/);
  });
});

describe('yaws', () => {
  test('are kept where given, and else face the next waypoint', () => {
    const query = 'path hall.yaml --metres --from 0.25,0.75 --to 2.25,2.75,-90deg';
    const { smoothed, smoothedLength } = json(`${query} --smooth`);
    expect(smoothed).toEqual([
      { x: 0.25, y: 0.75, yaw: expect.closeTo(Math.PI / 4) },
      { x: 2.25, y: 2.75, yaw: expect.closeTo(-Math.PI / 2) },
    ]);
    expect(smoothedLength).toBeCloseTo(Math.sqrt(8));
    expect(json(query).path.at(-1)).toEqual(smoothed[1]);
  });

  test('come from a file of stops, and reach the CSV of a smoothed tour', () => {
    run('tour hall.yaml --metres --start 0.25,0.75,3 --stops stops.csv --before A,B --end start --smooth --out t.csv');
    expect(read('t.csv').trim().split('\n')).toEqual([
      'step,x,y,x_m,y_m,yaw,stop',
      '0,0,5,0.25,0.75,3,',
      '1,8,5,4.25,0.75,1.570796327,A',
      '2,8,1,4.25,2.75,-2.677945045,B',
      '3,0,5,0.25,0.75,3,',
    ]);
  });

  test('set the first heading, and are not degrees', () => {
    const cost = (yaw) => json(`path hall.yaml --from 0,5,${yaw} --to 0,0 --turn-cost 10`).cost;
    expect([cost(1.5), cost(0.1)]).toEqual([5, 15]);
    expectRefusal('path hall.yaml --from 0,5,90 --to 0,0', /90deg/);
  });
});

test('--detail cost still writes the path to a file', () => {
  expect(json('path hall.yaml --from 0,0 --to 1,0 --detail cost --out p.csv')).toEqual({
    status: 'found',
    cost: 1,
    goal: 0,
  });
  expect(read('p.csv')).toMatch(/\n1,1,0,/);
});

test('an order may start anywhere', () => {
  expect([json('order costs.json').cost, json('order costs.json --start anywhere').cost]).toEqual([25, 14]);
  expect(json('order costs.json --start anywhere --end 2').order).toEqual([1, 0, 2]);
});
