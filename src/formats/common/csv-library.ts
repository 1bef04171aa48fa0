// Papa Parse, loaded on first use. No public type may lead here, because users do not have its type declarations.
import type Papa from 'papaparse';

export type CsvLibrary = typeof Papa;

export async function loadCsvLibrary(): Promise<CsvLibrary> {
  return (await import('papaparse')).default;
}
