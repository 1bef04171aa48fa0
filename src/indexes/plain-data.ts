/* Copying and hashing trees of plain objects, lists, typed arrays and primitives. ES2018 has neither built in. */

/** Deeper than any grid's data, so that a cycle in damaged data ends the walk. */
const MAX_DEPTH = 6;

type TypedArray = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** A copy of a tree, with each typed array replaced. */
function mapArrays<Value>(value: Value, replace: (array: TypedArray) => TypedArray): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) return replace(value as unknown as TypedArray) as Value;
  if (Array.isArray(value)) return value.map((item) => mapArrays(item, replace)) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = mapArrays(copy[key], replace);
  return copy;
}

const like = (array: TypedArray, ...source: unknown[]): TypedArray =>
  new (array.constructor as new (...from: unknown[]) => TypedArray)(...source);

/** Browsers have shared memory only on pages that are cross-origin isolated. */
const canShare = (): boolean => typeof SharedArrayBuffer === 'function';

const isShared = ({ buffer }: TypedArray): boolean =>
  Object.prototype.toString.call(buffer) === '[object SharedArrayBuffer]';

/** A copy that shares no object and no buffer. */
export function deepCopy<Value>(value: Value): Value {
  return mapArrays(value, (array) => like(array, array));
}

/**
 * A copy whose arrays are all in one SharedArrayBuffer, or a `deepCopy` where there is no such thing. Nothing may ever
 * write to shared memory: whoever wants to takes an `unshared` copy first.
 */
export function sharedCopy<Value>(value: Value): Value {
  if (!canShare()) return deepCopy(value);
  const padded = ({ byteLength }: TypedArray): number => 8 * Math.ceil(byteLength / 8);
  let end = 0;
  mapArrays(value, (array) => {
    if (!isShared(array)) end += padded(array);
    return array;
  });
  const buffer = new SharedArrayBuffer(end);
  return mapArrays(value, (array) => {
    if (isShared(array)) return array;
    end -= padded(array);
    const copy = like(array, buffer, end, array.length);
    copy.set(array);
    return copy;
  });
}

/** A copy that shares only the arrays in shared memory. */
export function copyUnlessShared<Value>(value: Value): Value {
  return mapArrays(value, (array) => (isShared(array) ? array : like(array, array)));
}

/** A copy in which the arrays in shared memory are replaced by private ones. */
export function unshared<Value>(value: Value): Value {
  return mapArrays(value, (array) => (isShared(array) ? like(array, array) : array));
}

/** A 32-bit hash of every key, type and value. It shows accidents, not forgery. Data of every version carries it. */
export function checksum(value: unknown, seed = 0, depth = 0): number {
  if (typeof value !== 'object' || value === null) return mixText(seed, `${typeof value} ${String(value)}`);
  let hash = mixText(seed, Object.prototype.toString.call(value));
  if (ArrayBuffer.isView(value)) return mixBytes(hash, value);
  if (depth === MAX_DEPTH) return hash;
  for (const [key, item] of Object.entries(value)) hash = checksum(item, mixText(hash, key), depth + 1);
  return hash;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

function mixText(seed: number, text: string): number {
  let hash = mix(seed, text.length);
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

function mixBytes(seed: number, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  let hash = mix(seed, byteLength);
  // A view of a buffer that was transferred away has no length, and may not be read.
  if (byteLength === 0) return hash;
  const view = new DataView(buffer, byteOffset, byteLength);
  let at = 0;
  for (; at + 4 <= byteLength; at += 4) hash = mix(hash, view.getInt32(at, true));
  for (; at < byteLength; at++) hash = mix(hash, view.getUint8(at));
  return hash;
}
