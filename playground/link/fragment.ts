// The fragment of a share link: "v1." or "v2.", and then the scene's JSON, compressed by zlib, in base64url.
import { GridrouteError } from 'gridroute';
import type { Scene } from '../scene/scene.js';
import { checkVersion, readSceneData, sceneVersionOf, writeSceneData } from './scene-data.js';

/** Chromium opens no address longer than 2 MiB. */
const MAX_CHARACTERS = 2_000_000;
const MAX_JSON_BYTES = 16 * 2 ** 20;

/** Compressed bytes are fed in small pieces, so that a zip bomb overshoots the limit by a few megabytes at most. */
const PIECE_BYTES = 4096;

function tooLarge(): GridrouteError {
  return new GridrouteError(
    'LIMIT_EXCEEDED',
    `the scene is past the limits of a link: ${MAX_CHARACTERS} characters, and ${MAX_JSON_BYTES / 2 ** 20} MiB unpacked`,
  );
}

/** Runs bytes through a compressor or a decompressor, and gives up as soon as too much comes out. */
async function pump(bytes: Uint8Array, transform: GenericTransformStream): Promise<Uint8Array> {
  let fed = 0;
  const source = new ReadableStream({
    pull(controller): void {
      if (fed < bytes.length) controller.enqueue(bytes.slice(fed, fed + PIECE_BYTES));
      else controller.close();
      fed += PIECE_BYTES;
    },
  });
  const reader = source.pipeThrough<Uint8Array<ArrayBuffer>>(transform).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_JSON_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function unpack(payload: string): Promise<unknown> {
  try {
    const json = await pump(fromBase64Url(decodeURIComponent(payload)), new DecompressionStream('deflate'));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json));
  } catch (error) {
    if (error instanceof GridrouteError) throw error;
    throw new GridrouteError('BAD_FORMAT', 'the link is cut short or damaged; copy the whole of it again');
  }
}

/** The text after the "#" of a link to `scene`. */
export async function writeFragment(scene: Scene): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(writeSceneData(scene)));
  if (json.length > MAX_JSON_BYTES) throw tooLarge();
  const fragment = `v${sceneVersionOf(scene)}.${toBase64Url(await pump(json, new CompressionStream('deflate')))}`;
  if (fragment.length > MAX_CHARACTERS) throw tooLarge();
  return fragment;
}

export async function readFragment(fragment: string): Promise<Scene> {
  if (fragment.length > MAX_CHARACTERS) throw tooLarge();
  const [prefix, version] = /^v(\d{1,6})\./.exec(fragment) ?? [];
  if (!prefix)
    throw new GridrouteError('BAD_FORMAT', 'the link holds no scene: after "#" it should start with "v1." or "v2."');
  checkVersion(Number(version));
  return readSceneData(await unpack(fragment.slice(prefix.length)), Number(version));
}
