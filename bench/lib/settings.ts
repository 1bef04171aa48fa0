import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    warthog: { type: 'string' },
    lacam: { type: 'string' },
    routingkit: { type: 'string' },
    maps: { type: 'string' },
    quick: { type: 'boolean', default: false },
    generated: { type: 'boolean', default: false },
  },
});

export interface Settings {
  suites: string[];
  /** The path of Warthog's warthog-jps program. */
  warthog: string | undefined;
  /** The path of LaCAM3's program. */
  lacam: string | undefined;
  /** The path of a program that times RoutingKit's CCH (see routingkit.ts). */
  routingkit: string | undefined;
  /** Only the maps with these names. */
  maps: string[] | undefined;
  /** Fewer and shorter runs: a check that the benchmark works, not a measurement. */
  quick: boolean;
}

export const settings: Settings = {
  suites: positionals,
  warthog: values.warthog,
  lacam: values.lacam,
  routingkit: values.routingkit,
  maps: values.maps?.split(','),
  quick: values.quick === true,
};

/** A folder of the public data beside the checkout, or null, with a note, if it is missing or `--generated` is set. */
export function sharedFolder(name: string): string | null {
  const folder = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  if (!values.generated && existsSync(folder)) return folder;
  console.log(`\nRunning without ../shared/${name}.`);
  return null;
}
