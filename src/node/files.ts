// Reading files and standard input, within the limit on size. Regular files are read synchronously, which takes less
// time than parsing them.
import { closeSync, constants, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { badArgument } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { pastLimit, plain } from '../formats/common/faults.js';
import { MAX_FILE_BYTES } from '../formats/limits.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** The system's error as ours. */
export function fileError(action: 'read' | 'write', file: string, error: unknown): GridrouteError {
  if (error instanceof GridrouteError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new GridrouteError('FILE_ERROR', `cannot ${action} ${plain(file)}: ${CAUSES[code] ?? plain(message)}`);
}

export function checkPath(file: unknown, name: string): string {
  if (typeof file !== 'string' || file === '') throw badArgument(name, "a file's path", file);
  return file;
}

/** The bytes of a file, or of standard input for '-', a piece at a time and of any length. */
export async function* streamInput(file: string): AsyncGenerator<Uint8Array> {
  checkPath(file, 'file');
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** All the bytes of a file, or of standard input for '-'. */
export async function readInput(file: string): Promise<Uint8Array> {
  checkPath(file, 'file');
  try {
    return file !== '-' && statSync(file).isFile() ? readRegularFile(file) : await readStream(file);
  } catch (error) {
    throw fileError('read', file, error);
  }
}

async function readStream(file: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of streamInput(file)) {
    size += piece.length;
    if (size > MAX_FILE_BYTES) throw pastLimit(file === '-' ? 'standard input' : plain(file), MAX_FILE_BYTES, 'bytes');
    pieces.push(piece);
    // No format starts with 64 zero bytes, so an endless source of zeros is refused before it fills the memory.
    if (pieces[0].length >= 64 && pieces[0].subarray(0, 64).every((byte) => byte === 0)) break;
  }
  return Buffer.concat(pieces);
}

/** Reads a file that must be a regular one, and no more of it than its stated size. It never waits on a pipe. */
export function readRegularFile(file: string): Uint8Array {
  const notRegular = (): Error => fileError('read', file, new Error('it is not a regular file'));
  // Checked before opening, which can itself act on a device, and again after, in case the file was swapped.
  if (!statSync(file).isFile()) throw notRegular();
  const handle = openSync(file, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    const status = fstatSync(handle);
    if (!status.isFile()) throw notRegular();
    if (status.size > MAX_FILE_BYTES) throw pastLimit(plain(file), MAX_FILE_BYTES, 'bytes');
    const bytes = Buffer.allocUnsafeSlow(status.size);
    let size = 0;
    while (size < bytes.length) {
      const bytesRead = readSync(handle, bytes, size, bytes.length - size, null);
      if (bytesRead === 0) break;
      size += bytesRead;
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}
