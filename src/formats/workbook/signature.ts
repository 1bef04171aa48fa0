import { asCharacters } from '../common/decode.js';

/** Whether a file starts with the 30-byte header of a ZIP archive, as an .xlsx workbook does. */
export function isWorkbook(data: Uint8Array | string): data is Uint8Array {
  return typeof data !== 'string' && data.length > 30 && asCharacters(data, 0, 4) === 'PK\x03\x04';
}
