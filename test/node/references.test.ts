import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadMap, writeOutput } from 'gridroute/node';
import { expect, it, onTestFinished } from 'vitest';
import { intGrid, tmj, tmx } from '../../bench/samples/maps.js';
import { refusal } from '../formats/support.js';

const TMX = `<properties><property name="p" type="file" value="notes.csv"/></properties>
  <tileset firstgid="1"><image source="own.png"/></tileset><tileset firstgid="9" source="sets\\a.tsx"/>
  <group><imagelayer><image source="sky.png"/></imagelayer></group>
  <objectgroup><object template="things/a.tx"/></objectgroup>`;
const image = (name) => ({ type: 'imagelayer', image: name });

it.each([
  [
    {
      'map.tmx': tmx(1, 1, TMX),
      'sets/a.tsx': '<tileset><tile id="0"><image source="../art/tree.png"/></tile></tileset>',
      'things/a.tx': '<template><tileset firstgid="1" source="b.tsj"/><object gid="1"/></template>',
      'things/b.tsj': '{ "image": "b.png" }',
    },
    ['notes.csv', 'own.png', 'sky.png', 'art/tree.png', 'things/b.png'],
  ],
  [
    {
      'map.tmj': tmj(1, 1, [image('sky.png'), image('//share.invalid/a.png')], {
        properties: [{ name: 'c', type: 'class', value: { icon: 'icon.svg' } }],
      }),
    },
    ['sky.png', 'icon.svg'],
  ],
  [
    {
      'map.ldtk': JSON.stringify({
        jsonVersion: '1.5.3',
        defs: { tilesets: [{ relPath: 'art/tiles.png' }] },
        levels: [{ identifier: 'A', externalRelPath: 'levels/a.ldtkl', bgRelPath: 'sky.png' }],
      }),
      'levels/a.ldtkl': JSON.stringify({
        layerInstances: [intGrid('G', [[0]])],
        fieldInstances: [{ __type: 'Array<FilePath>', __value: ['talk.csv'] }],
      }),
    },
    ['art/tiles.png', 'sky.png', 'talk.csv'],
  ],
])('no output replaces a file that a map refers to, read or not (%#)', async (files, unread) => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'gridroute-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [name, ...read] = Object.keys(files);
  for (const file of [name, ...read, ...unread, 'other.png']) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(join(folder, file), files[file] ?? 'art');
  }
  const map = await loadMap(join(folder, name));
  expect([...map.references].sort()).toEqual([...read, ...unread].sort());
  for (const file of [...read, ...unread]) {
    await refusal(writeOutput(join(folder, file), 'new', { inputs: [map] }), 'FILE_ERROR', 'one of the inputs');
  }
  await writeOutput(join(folder, 'other.png'), 'new', { inputs: [map] });
});
