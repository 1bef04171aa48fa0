import { GridrouteError } from 'gridroute';

/** As much as the readers take. It is checked here so that a larger file is not loaded first. */
export const MAX_FILE_BYTES: number = 256 * 2 ** 20;

export async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size <= MAX_FILE_BYTES) return file.arrayBuffer();
  throw new GridrouteError('LIMIT_EXCEEDED', `${file.name} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
}
