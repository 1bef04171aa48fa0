import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { checkOutput, loadMap, readInput, writeOutput } from 'gridroute/node';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { asciiPgm } from '../../bench/samples/images.js';
import { rosYaml, tmx } from '../../bench/samples/maps.js';
import { refusal, sketch } from '../formats/support.js';

let folder = '';
const path = (name) => join(folder, name);
const put = (name, data) => {
  fs.writeFileSync(path(name), data);
  return path(name);
};

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'gridroute-'));
  fs.mkdirSync(path('maps'));
  put('floor.pgm', asciiPgm([[0, 255]]));
  put('maps/floor.yaml', rosYaml('../floor.pgm'));
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

describe('loadMap', () => {
  it("follows references from the map's folder", async () => {
    for (const file of [
      path('maps/floor.yaml'),
      pathToFileURL(path('maps/floor.yaml')),
      Buffer.from(rosYaml(path('floor.pgm'))),
    ]) {
      const { grid, ...rest } = await loadMap(file);
      expect([sketch(grid), rest]).toEqual([
        '#.',
        { format: 'ros', frame: { resolution: 0.5, origin: [-1, 2, 0] }, notes: [] },
      ]);
    }
  });

  it('reads standard input, and waits for the rest of it', async () => {
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from('.#\n'), Buffer.from('#.\n')]));
    expect(sketch((await loadMap('-')).grid)).toBe('.#/#.');
  });

  it('says why it cannot read', async () => {
    await refusal(loadMap(path('none.txt')), 'FILE_ERROR', 'no such file');
    await refusal(loadMap(path('maps')), 'FILE_ERROR', 'it is a folder');
    await refusal(loadMap(put('a.yaml', rosYaml('none.pgm'))), 'FILE_ERROR', '"none.pgm", which is not there');
    await refusal(loadMap(undefined), 'BAD_ARGUMENT');
    await refusal(loadMap(path('floor.pgm'), { readFile: () => '' }), 'UNKNOWN_OPTION');
  });

  it.skipIf(process.platform === 'win32')(
    'follows references to regular files alone, and never waits on a pipe',
    async () => {
      execFileSync('mkfifo', [path('pipe')]);
      fs.symlinkSync(path('pipe'), path('link'));
      for (const name of ['pipe', 'link', 'maps']) {
        await refusal(loadMap(put('a.yaml', rosYaml(name))), 'FILE_ERROR', 'not a regular file');
        await refusal(
          loadMap(put('a.tmx', tmx(1, 1, `<tileset firstgid="1" source="${name}"/>`))),
          'FILE_ERROR',
          'not a regular file',
        );
      }
      await refusal(writeOutput(path('pipe'), ''), 'FILE_ERROR', 'not a regular file');
    },
  );

  it('refuses a large file unread', async () => {
    fs.truncateSync(put('large.pgm', ''), 2 ** 28 + 1);
    await refusal(readInput(path('large.pgm')), 'LIMIT_EXCEEDED', 'large.pgm');
    await refusal(loadMap(put('a.yaml', rosYaml('large.pgm'))), 'LIMIT_EXCEEDED', 'large.pgm');
  });
});

describe('writeOutput', () => {
  it('replaces a file through its link, and keeps its permissions', async () => {
    await writeOutput(path('maps/out.svg'), 'old');
    fs.chmodSync(path('maps/out.svg'), 0o640);
    fs.symlinkSync(path('maps/out.svg'), path('link.svg'));
    await writeOutput(path('link.svg'), Buffer.from('new'));
    expect(fs.readFileSync(path('maps/out.svg'), 'utf8')).toBe('new');
    expect(fs.statSync(path('maps/out.svg')).mode & 0o777).toBe(0o640);
    expect(fs.readdirSync(path('maps')).sort()).toEqual(['floor.yaml', 'out.svg']);
  });

  it('never writes over an input, under any name', async () => {
    const inputs = [await loadMap(path('maps/floor.yaml')), put('stops.csv', 'x,y')];
    fs.symlinkSync(path('floor.pgm'), path('soft'));
    fs.linkSync(path('stops.csv'), path('hard'));
    for (const name of ['maps/floor.yaml', 'floor.pgm', 'soft', 'hard']) {
      await refusal(writeOutput(path(name), 'lost', { inputs }), 'FILE_ERROR', 'one of the inputs');
      await refusal(checkOutput(path(name), { inputs }), 'FILE_ERROR', 'one of the inputs');
      expect(fs.readFileSync(path(name), 'utf8')).not.toBe('lost');
    }
  });

  it('leaves the old file and nothing else when the disk fills', async () => {
    const { open } = fs.promises;
    vi.spyOn(fs.promises, 'open').mockImplementation(async (...given) => {
      const handle = await open(...given);
      handle.writeFile = async () => {
        await handle.write('half');
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      };
      return handle;
    });
    await refusal(writeOutput(put('maps/out.svg', 'old'), 'new'), 'FILE_ERROR', 'the disk is full');
    expect(fs.readFileSync(path('maps/out.svg'), 'utf8')).toBe('old');
    expect(fs.readdirSync(path('maps')).sort()).toEqual(['floor.yaml', 'out.svg']);
  });

  it('can be checked beforehand', async () => {
    await checkOutput(path('new.svg'));
    expect(fs.existsSync(path('new.svg'))).toBe(false);
    await refusal(checkOutput(path('none/new.svg')), 'FILE_ERROR', 'no such file or folder');
    await refusal(checkOutput(path('maps')), 'FILE_ERROR', 'it is a folder');
  });
});
