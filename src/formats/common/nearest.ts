// The name that the user most likely meant.
import leven from 'leven';

/** Longer names are compared by their start, so that no file can make a comparison slow. */
const COMPARED_LENGTH = 40;

const fold = (name: string): string => name.slice(0, COMPARED_LENGTH).normalize('NFKC').toLowerCase();

/**
 * The name with the least edit distance from `wanted`, whatever its letter case, or undefined if over half of each
 * name would have to change. The first of several wins. O(names).
 */
export function nearestName(wanted: string, names: Iterable<string>): string | undefined {
  const target = fold(wanted);
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  for (const name of names) {
    const folded = fold(name);
    const distance = leven(target, folded);
    if (distance < least && distance * 2 <= Math.max(target.length, folded.length)) [nearest, least] = [name, distance];
  }
  return nearest;
}
