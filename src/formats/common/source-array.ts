// An array as JavaScript, Python, NumPy or C writes it. JSON5 does the parsing; nothing is ever run.
import { show } from '../../core/errors.js';
import { decoding, pastLimit } from './faults.js';
import { checkJsonLimits, parseJson } from './json.js';

/** JSON5 parses far more slowly than JSON. */
const MAX_SOURCE_LENGTH = 2 ** 22;

/** How far into a file its first list may start, below a licence and imports. */
const HEAD_LENGTH = 2 ** 14;

/** White space and comments. */
const GAP = String.raw`(?:\s|(?://|#).{0,200}\n){0,400}`;
const NUMBERS = String.raw`(?:-?[\d.]+\s*,\s*){3}`;

/** The start of a list of lists, strings or numbers. In braces, as C has it, no key of an object may follow. */
const IN_BRACKETS = String.raw`[[(]${GAP}(?:(?:list)?[[(]${GAP}[\w"'-]|["']|${NUMBERS})`;
const IN_BRACES = String.raw`\{${GAP}(?:\{${GAP})?(?:-?[\d.]{1,40}|true|false|"[^"\n]{0,4096}"|'.')\s{0,80},`;
const LIST = `(?=${IN_BRACKETS}|${IN_BRACES})`;

/** What precedes must not be a line of comment. */
const IN_CODE = String.raw`(?<!(?:^|\n)[ \t]{0,80}(?:#|//|\*).{0,200})`;

/** Beyond ASCII, for a class of characters. */
const LETTERS = String.raw`\u00c0-\ud7ff`;

/** `name =`, with any indexes or a type; an object's `name:`; `export default` or `return`. */
const TARGET = String.raw`(?<![\w$.${LETTERS}])([a-z_$${LETTERS}][\w$.${LETTERS}]{0,80})(?:\[[^\]\n]{0,80}\]){0,3}(?::[^=\n]{1,80})? {0,40}=|[{,]\s{0,80}["']?(\w{1,80})["']?:|export default |\breturn `;

/** Such as `np.array(` or `new int[][]`. */
const MAKER = String.raw`[\w.]{1,40}\(|new \w{1,40}(?:\[[\w, ]{0,40}\]){1,2}\s{0,80}`;

const ASSIGNMENT = new RegExp(String.raw`(?:${TARGET})${IN_CODE}\s{0,80}(?:${MAKER})?${LIST}`, 'gi');

/** A list without a name that JSON cannot hold: after comments, with single quotes, in braces, or as NumPy prints it. */
const BARE =
  /^(?:(?:\/\/.*\n|# .*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*){0,20}(?:array\()?(?=\[\s*(?:'|[[(]\s*(?:'|True|False|-?[\d.]+[ ,]))|\{\s*\{\s*-?[\d.]+\s*,\s*-?\d)/;

/** JSON, XML, a quoted table, or a ROS map's YAML. */
const OTHER_NOTATION = /^(\{\s*"|[<[]|"(?!""|use ))|^(?=.*\bimage:)(?=.*\bresolution:)/s;

/** A saved, Tiled or LDtk map. If it is not JSON, none of its lists may pass for the map. */
const WHOLE_MAP = /"(gridroute|tiledversion|jsonVersion)" ?:|\btiledversion = "/;

/** A string, a comment, a word or a bracket. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*|float\(.inf.\)|list\((?:"[^"\n]*"|'[^'\n]*')\)|\b[a-z][\w.]*|[[\](){}]/gi;

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', '(': '[', ')': ']', '{': '[', '}': ']' }),
);

export function isSourceArray(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH).trimStart();
  return BARE.test(head) || (!OTHER_NOTATION.test(head) && head.search(ASSIGNMENT) >= 0);
}

/** The value of JSON, or the longest array of a program. A flat list that is laid out in lines has a row for each. */
export async function parseArrays(text: string, notes: string[]): Promise<unknown> {
  try {
    return inRows(parseJson(text), text, notes);
  } catch (error) {
    if (!isSourceArray(text) || WHOLE_MAP.test(text)) throw error;
    if (text.length > MAX_SOURCE_LENGTH) throw pastLimit('an array that is not JSON', MAX_SOURCE_LENGTH, 'characters');
    const source = text.trimStart();
    const bare = BARE.exec(source.slice(0, HEAD_LENGTH));
    const { name, literal } = bare ? literalAt(source.slice(bare[0].length)) : longestIn(source);
    checkJsonLimits(literal);
    const { parse } = (await import('json5')).default;
    if (name) notes.push(`Read the array ${show(name)}, and nothing else.`);
    try {
      const value = decoding('this array holds more than plain values', () => parse(literal));
      return inRows(value, literal, notes);
    } catch (fault) {
      throw bare?.[0] === '' ? error : fault;
    }
  }
}

interface Literal {
  name?: string;
  literal: string;
  /** Its length in the source. */
  end: number;
}

/** A program may also have a list of directions or a start, but its map is longer. */
function longestIn(source: string): Literal {
  const assignments = new RegExp(ASSIGNMENT);
  const sizeOf = ({ literal }: Literal): number => literal.replace(/\s/g, '').length;
  let [longest, most]: [Literal, number] = [{ literal: '', end: 0 }, 0];
  for (let match = assignments.exec(source); match; match = assignments.exec(source)) {
    const found = { ...literalAt(source.slice(assignments.lastIndex)), name: match[1] ?? match[2] };
    assignments.lastIndex += found.end;
    if (sizeOf(found) > most) [longest, most] = [found, sizeOf(found)];
  }
  return longest;
}

/** The list with which a text starts, in the spelling of JSON5. */
function literalAt(text: string): Literal {
  let [literal, end, depth] = ['', 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const isInfinite = /^(float\(.*|(np\.|numpy\.|math\.)?inf)$/.test(token);
    const spelt = SPELLINGS.get(token) ?? (isInfinite ? 'Infinity' : token.replace(/^[#/].*|^list\((.*)\)$/s, '$1'));
    literal += text.slice(end, index) + spelt;
    end = index + token.length;
    if (spelt === '[') depth++;
    else if (spelt === ']' && --depth === 0) break;
  }
  // NumPy prints no commas.
  return { literal: /[,'"]/.test(literal) ? literal : literal.replace(/(?<=[\w.\]])\s+/g, ','), end };
}

function inRows(value: unknown, text: string, notes: string[]): unknown {
  if (!Array.isArray(value) || typeof value[0] !== 'number') return value;
  const counts = text.split('\n', value.length + 3).flatMap((line) => line.match(/[\w.+-]+/g)?.length ?? []);
  const [width] = counts;
  if (counts.length < 2 || width < 2 || counts.some((count) => count !== width)) return value;
  notes.push(`The list is flat, so took each of its lines for a row of ${width}.`);
  return counts.map((_, y) => value.slice(y * width, (y + 1) * width));
}
