// The errors of the readers: each names its file and its place, and none can carry a control character.
import { type ErrorCode, GridrouteError, show } from '../../core/errors.js';

/** Text from a file or a library, made safe for a terminal and shortened to fit a message. */
export function plain(text: string, length = 300): string {
  const short = text.length > length ? `${text.slice(0, length)}…` : text;
  return short.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function badFormat(message: string): GridrouteError {
  return new GridrouteError('BAD_FORMAT', message);
}

export function errorAt(code: ErrorCode, message: string, line: number, column?: number): GridrouteError {
  const place = column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
  return new GridrouteError(code, `${place}: ${message}`, { line, column });
}

export function pastLimit(what: string, limit: number, unit: string): GridrouteError {
  return new GridrouteError('LIMIT_EXCEEDED', `${what} is past the limit of ${limit} ${unit}`);
}

/** Runs a library's decoder, and turns its errors into BAD_FORMAT. */
export function decoding<Result>(what: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    throw wrapError(what, error);
  }
}

/** A library's error as BAD_FORMAT, with `what` before its message. */
export function wrapError(what: string, error: unknown): GridrouteError {
  if (error instanceof GridrouteError) return error;
  return badFormat(`${what}: ${plain(String((error as Error)?.message).split('\n')[0])}`);
}

/** Starts an error's message with the file or the part in which it arose. */
export function locate<Thrown>(error: Thrown, name: string | undefined): Thrown {
  if (name && error instanceof GridrouteError) error.message = `${plain(name)}: ${error.message}`;
  return error;
}

/** Runs a reader, and names the file or the part in its errors. */
export async function within<Result>(name: string | undefined, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw locate(error, name);
  }
}

/** Values for a message: the first `most`, and a count of the rest. */
export function listed(values: readonly unknown[], most = 8): string {
  const shown = values
    .slice(0, most)
    .map((value) => (typeof value === 'string' ? `"${plain(value, 120)}"` : show(value)));
  return shown.join(', ') + (values.length > most ? ` and ${values.length - most} more` : '');
}

/** The line and column of a position in a text. */
export function lineAndColumn(text: string, position: number): [number, number] {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < position; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return [line, position - start + 1];
}

/** The error for compressed data that unpacks to `found` bytes. If that is too many, it need not be all of them. */
export function wrongSize(found: number, size: number): GridrouteError {
  if (found < size) return badFormat(`the compressed data unpacks to ${found} bytes, but should to ${size}`);
  return new GridrouteError('LIMIT_EXCEEDED', `the compressed data unpacks to more than the ${size} bytes it should`);
}
