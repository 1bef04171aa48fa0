// An array as JavaScript, Python or NumPy writes it. JSON5 does the parsing; nothing is ever run.
import { show } from '../../core/errors.js';
import { decoding, pastLimit } from './faults.js';
import { checkJsonLimits, parseJson } from './json.js';

/** JSON5 parses far more slowly than JSON. */
const MAX_SOURCE_LENGTH = 2 ** 22;

/** `name =` or `export default`, perhaps a call such as np.array(, and then a list of lists, strings or numbers. */
const ASSIGNMENT =
  /^[ \t]{0,80}(?:(?:[\w$.]{1,80} ){0,3}([\w$.]{1,80})(?::[^=\n]{1,80})? ?= ?|export default )(?:[\w.]{1,40}\()?(?=[[(](?:\s|(?:\/\/|#).*\n){0,400}(?:[[(]\s*[\w"'-]|["']|-?[\d.]+\s*,))/m;

/** A list without a name that JSON cannot hold: after comments, with single quotes, or as NumPy prints it. */
const BARE = /^(?:(?:\/\/|# ).*\s+){0,20}(?:array\()?(?=\[\s*(?:'|[[(]\s*(?:'|True|False|-?[\d.]+[ ,])))/;

/** A string, a comment, a word or a bracket. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*|float\(.inf.\)|\b[a-z][\w.]*|[[\]()]/gi;

const PYTHON: ReadonlyMap<string, string> = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', '(': '[', ')': ']' }),
);

function startOf(text: string): RegExpExecArray | null {
  const head = text.slice(0, 4096).trimStart();
  return BARE.exec(head) ?? (head[0] === '{' ? null : ASSIGNMENT.exec(head));
}

export const isSourceArray = (text: string): boolean => startOf(text) !== null;

/** The value of JSON, or the first array of a program. A flat list that is laid out in lines has a row for each. */
export async function parseArrays(text: string, notes: string[]): Promise<unknown> {
  const start = startOf(text);
  try {
    const json = parseJson(text);
    return inRows(json, text, notes);
  } catch (error) {
    if (!start) throw error;
    if (text.length > MAX_SOURCE_LENGTH) throw pastLimit('an array that is not JSON', MAX_SOURCE_LENGTH, 'characters');
    const literal = literalAt(text.trimStart().slice(start.index + start[0].length));
    checkJsonLimits(literal);
    const { parse } = (await import('json5')).default;
    if (start[1]) notes.push(`Read the array ${show(start[1])}, and nothing else.`);
    try {
      return inRows(
        decoding('this array holds more than plain values', () => parse(literal)),
        literal,
        notes,
      );
    } catch (fault) {
      throw start[0] === '' ? error : fault;
    }
  }
}

/** The list with which a text starts, in the spelling of JSON5. */
function literalAt(text: string): string {
  let [literal, end, depth] = ['', 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const isInfinite = /^(float\(.*|(np\.|numpy\.|math\.)?inf)$/.test(token);
    const spelt = PYTHON.get(token) ?? (/^[#/]/.test(token) ? '' : isInfinite ? 'Infinity' : token);
    literal += text.slice(end, index) + spelt;
    end = index + token.length;
    if (spelt === '[') depth++;
    else if (spelt === ']' && --depth === 0) break;
  }
  // NumPy prints no commas.
  return /[,'"]/.test(literal) ? literal : literal.replace(/(?<=[\w.\]])\s+/g, ',');
}

function inRows(value: unknown, text: string, notes: string[]): unknown {
  if (!Array.isArray(value) || typeof value[0] !== 'number') return value;
  const counts = text.split('\n', value.length + 3).flatMap((line) => line.match(/[\w.+-]+/g)?.length ?? []);
  const [width] = counts;
  if (counts.length < 2 || width < 2 || counts.some((count) => count !== width)) return value;
  notes.push(`The list is flat, so took each of its lines for a row of ${width}.`);
  return counts.map((_, y) => value.slice(y * width, (y + 1) * width));
}
