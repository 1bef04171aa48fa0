/** The path from the map's folder to a file that the file at `from` names, with no needless dots in it. */
export function pathFrom(from: string, reference: string): string {
  const path = reference.replaceAll('\\', '/');
  if (/^(\/|[a-z\d+.-]*:)/i.test(path)) return path;
  const parts: string[] = [];
  for (const part of (from.slice(0, from.lastIndexOf('/') + 1) + path).split('/')) {
    if (part === '..' && parts.at(-1) && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
