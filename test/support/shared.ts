import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in the folder of public data beside the checkout. Only the checks in test/data use it. */
export const sharedPath = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Whether the data is there. If not, it says so, for `describe.skipIf(!hasShared(folder))`. */
export function hasShared(folder) {
  if (existsSync(sharedPath(folder))) return true;
  process.stderr.write(`../shared/${folder} is missing, so the checks that need it are skipped\n`);
  return false;
}
