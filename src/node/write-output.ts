import { constants, fstatSync, promises, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { badArgument, checkKeys } from '../core/check.js';
import type { LoadedMap } from '../formats/types.js';
import { checkPath, fileError } from './files.js';
import { sourcesOf } from './load-map.js';

export interface OutputOptions {
  /** What must not be overwritten: paths, and maps from `loadMap` with every file that they refer to. */
  inputs?: readonly (string | LoadedMap)[];
}

/** Throws what `writeOutput` would for this path, and writes nothing. Call it before long work. */
export async function checkOutput(file: string, options: OutputOptions = {}): Promise<void> {
  await findTarget(file, options);
}

/** Writes a file whole or not at all, and never over an input, under whatever name or link. */
export async function writeOutput(file: string, data: string | Uint8Array, options: OutputOptions = {}): Promise<void> {
  if (typeof data !== 'string' && !(data instanceof Uint8Array)) throw badArgument('data', 'a string or bytes', data);
  const { target, mode } = await findTarget(file, options);
  try {
    await replace(target, data, mode);
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** The file that a path leads to, and its permissions if it exists. */
async function findTarget(file: string, options: OutputOptions): Promise<{ target: string; mode?: number }> {
  checkPath(file, 'file');
  checkKeys(options, ['inputs'], 'the options of an output');
  const { inputs = [] } = options;
  if (!Array.isArray(inputs)) throw badArgument('inputs', 'a list', inputs);
  const paths = inputs.flatMap((input) => (typeof input === 'string' ? [input] : sourcesOf(input)));
  try {
    const old = await statusOf(resolve(file));
    if (old) await checkReplaceable(old, paths);
    const target = old ? await promises.realpath(file) : file;
    if (old) await promises.access(target, constants.W_OK);
    await promises.access(`${dirname(target)}/`, constants.W_OK);
    return { target, mode: old?.mode };
  } catch (error) {
    throw fileError('write', file, error);
  }
}

/** '-' is standard input, which the shell may have opened on a file. */
async function statusOf(path: string): Promise<Stats | undefined> {
  try {
    return path === '-' ? fstatSync(0) : await promises.stat(path);
  } catch {
    return undefined;
  }
}

async function checkReplaceable(old: Stats, inputs: readonly string[]): Promise<void> {
  if (!old.isFile()) throw new Error(old.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  for (const input of await Promise.all(inputs.map(statusOf))) {
    if (input?.dev === old.dev && input.ino === old.ino) throw new Error('it is one of the inputs');
  }
}

/** Writes beside the target, then renames, which is one step for the file system. */
async function replace(target: string, data: string | Uint8Array, mode: number | undefined): Promise<void> {
  const draft = join(dirname(target), `.gridroute-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const handle = await promises.open(draft, 'wx');
  try {
    try {
      if (mode !== undefined) await handle.chmod(mode & 0o777);
      await handle.writeFile(data);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await promises.rename(draft, target);
  } catch (error) {
    await promises.rm(draft, { force: true });
    throw error;
  }
}
