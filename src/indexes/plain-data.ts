/* Copying and hashing trees of plain objects, lists, typed arrays and primitives. ES2018 has neither built in. */

/** Deeper than any grid's data, so that a cycle in damaged data ends the walk. */
const MAX_DEPTH = 6;

/** A copy that shares no object and no buffer. */
export function deepCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) return new (value.constructor as new (from: unknown) => Value)(value);
  if (Array.isArray(value)) return value.map(deepCopy) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = deepCopy(copy[key]);
  return copy;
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
