// Runs the benchmark: each suite in bench/suites/, or those named, in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { installPeers } from './lib/peers.ts';
import { machine } from './lib/report.ts';
import { settings } from './lib/settings.ts';

const folder: string = fileURLToPath(new URL('suites', import.meta.url));
const known: string[] = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const unknown: string | undefined = settings.suites.find((name) => !known.includes(name));
if (unknown) {
  console.error(`no suite "${unknown}"; the suites are ${known.join(', ')}`);
  process.exit(2);
}
installPeers();
console.log(machine());
for (const name of settings.suites.length > 0 ? settings.suites : known) {
  const flags = [...process.execArgv, '--expose-gc'];
  const run = spawnSync(process.execPath, [...flags, `${folder}/${name}.ts`, ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  if (run.status !== 0) process.exitCode = 1;
}
