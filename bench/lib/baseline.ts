import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine } from './workloads.ts';

/** The library of the built checkout that GRIDROUTE_BASELINE names. Without one, it says so and returns null. */
export async function loadBaseline(): Promise<Engine | null> {
  const folder = process.env.GRIDROUTE_BASELINE;
  if (!folder) {
    console.log('\nSet GRIDROUTE_BASELINE to the folder of another built checkout to compare with it.');
    return null;
  }
  const entry = resolve(folder, 'dist/index.js');
  if (!existsSync(entry)) throw new Error(`GRIDROUTE_BASELINE must name a built checkout, but ${entry} is missing`);
  return await import(pathToFileURL(entry).href);
}
