// XML within the limits. The parser expands no entities but the predefined ones, and fetches nothing.
import type { XmlElement, XmlError } from '@rgrove/parse-xml';
import { GridrouteError } from '../../core/errors.js';
import { MAX_NESTING, MAX_PARTS } from '../limits.js';
import { badFormat, errorAt, pastLimit, plain } from './faults.js';

export type { XmlElement };

/** Markup that holds no elements, and how each kind ends. */
const NON_ELEMENTS: readonly (readonly [string, string])[] = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
];

const [QUOTE, APOSTROPHE, SLASH, CLOSE] = [34, 39, 47, 62];

/** Refuses XML that is too deep or too large, before the parser allocates it. */
function checkLimits(text: string): void {
  let depth = 0;
  let parts = 0;
  const count = (): void => {
    if (++parts > MAX_PARTS) throw pastLimit('the XML', MAX_PARTS, 'elements and attributes');
  };
  for (let at = text.indexOf('<'); at >= 0; at = at < 0 ? at : text.indexOf('<', at + 1)) {
    const next = text[at + 1];
    if (next === '/') {
      depth--;
      continue;
    }
    count();
    if (next === '!' || next === '?') {
      if (text.startsWith('<!ENTITY', at)) {
        throw new GridrouteError('UNSUPPORTED', 'the XML declares entities, which can expand without limit');
      }
      at = text.indexOf(NON_ELEMENTS.find(([start]) => text.startsWith(start, at))?.[1] ?? '!', at);
    } else {
      at = endOfTag(text, at, count);
      if (text.charCodeAt(at - 1) !== SLASH && ++depth > MAX_NESTING) {
        throw pastLimit('the nesting of the XML', MAX_NESTING, 'levels');
      }
    }
  }
}

/** The position of the bracket that closes a tag, or -1. */
function endOfTag(text: string, start: number, onAttribute: () => void): number {
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === CLOSE) return at;
    if (code !== QUOTE && code !== APOSTROPHE) continue;
    onAttribute();
    at = text.indexOf(text[at], at + 1);
    if (at < 0) break;
  }
  return -1;
}

/** The root element. */
export async function parseXml(text: string): Promise<XmlElement> {
  checkLimits(text);
  const library = await import('@rgrove/parse-xml');
  try {
    // A bundler may hand over this CommonJS module as a default export.
    const parse = library.parseXml ?? (library as unknown as { default: typeof library }).default.parseXml;
    // The declaration must come first, but an editor may have put blank lines before it.
    const margin = text.length - text.trimStart().length;
    return parse(margin > 0 ? text.replace(/<\?xml\s[^>]{0,200}>/, '') : text).root as XmlElement;
  } catch (error) {
    const { message, line, column } = error as XmlError;
    const cause = `this is not valid XML: ${plain(message.split('\n')[0].replace(/ \(line \d+, column \d+\)$/, ''))}`;
    throw line === undefined ? badFormat(cause) : errorAt('BAD_FORMAT', cause, line, column);
  }
}

/** The child elements, or those with this name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = (parent?.children ?? []).filter((child): child is XmlElement => child.type === 'element');
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}
