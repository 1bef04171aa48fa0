// Compares the built package's public API with the reports in api/, one for each entry, and fails on any difference.
// With --update it rewrites the reports instead. Usage: api-report.ts [--update] [--reports FOLDER] [ENTRY...]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

interface Entry {
  name: string;
  /** The path of its declarations. */
  types: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { update: { type: 'boolean', default: false }, reports: { type: 'string', default: 'api' } },
});

function entries(): Entry[] {
  const { exports }: { exports: Record<string, { types?: string }> } = JSON.parse(readFileSync('package.json', 'utf8'));
  const all = Object.entries(exports).flatMap(([path, { types }]) =>
    types ? [{ name: path === '.' ? 'gridroute' : path.slice(2), types: resolve(types) }] : [],
  );
  const unknown = positionals.find((name) => !all.some((entry) => entry.name === name));
  if (unknown) throw new Error(`no entry is called ${unknown}`);
  return all.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
}

function configOf({ name, types }: Entry, scratch: string): ExtractorConfig {
  const compilerOptions = { module: 'nodenext', target: 'es2022', strict: true, types: ['node'], skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: resolve(values.reports),
        reportTempFolder: scratch,
        // A type that a signature uses is part of the API, whether or not this entry exports it.
        includeForgottenExports: true,
      },
      tsdocMetadata: { enabled: false },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

const scratch: string = mkdtempSync(join(tmpdir(), 'gridroute-api-'));
const chosen: Entry[] = entries();
const compilerState: CompilerState = CompilerState.create(configOf(chosen[0], scratch), {
  additionalEntryPoints: chosen.map(({ types }) => types),
});
for (const entry of chosen) {
  const { errorCount, apiReportChanged } = Extractor.invoke(configOf(entry, scratch), {
    compilerState,
    localBuild: values.update,
    printApiReportDiff: !values.update,
    messageCallback(message): void {
      message.handled = message.logLevel !== ExtractorLogLevel.Error && message.messageId !== 'console-api-report-diff';
    },
  });
  const stale = apiReportChanged && !values.update;
  if (stale) console.error(`The API of ${entry.name} changed. If no user's code breaks, run: npm run api -- --update`);
  if (stale || errorCount > 0) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
if (!process.exitCode) console.log(`The reports in ${values.reports}/ match the API.`);
