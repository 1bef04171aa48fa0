// Cuts the lines of a JSON query file into one text for each query: JSON Lines, or a list in any layout.
import { MAX_QUERY_LENGTH } from '../limits.js';

/** The text of one value, and the line on which it starts. */
export interface Item {
  text: string;
  line: number;
}

/** A string, which ends with its line at the latest, or a bracket. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|[[\]{}]/g;

/** What stands between the items of a list, and after the last. */
const BETWEEN = /[\s,\]]*/y;

/** The bracket that opens a list of queries, unlike that of `[1, 2, 3, 4]`. */
const LIST = /^\s*\[(?=\s*([[\]{]|$))/;

export class JsonItems {
  private inList = false;
  /** An item that goes on in the next line, with its first line's indent and its open brackets. */
  private open: (Item & { indent: number; depth: number }) | undefined;
  private isFirst = true;

  /** The items that end on this line. An unclosed item is returned as it is, so that it cannot swallow the next. */
  push(content: string, line: number): Item[] {
    const indent = content.search(/\S/);
    const isOverlong = content.length > MAX_QUERY_LENGTH;
    const goesOn = this.open && !isOverlong && (indent > this.open.indent || /["}\]]/.test(content[indent]));
    const items = goesOn ? [] : this.end();
    let at = this.isFirst ? (LIST.exec(content)?.[0].length ?? 0) : 0;
    this.inList ||= at > 0;
    this.isFirst = false;
    if (isOverlong || !(this.inList || this.open || content.trimEnd().endsWith('{')))
      return [...items, { text: content, line }];
    while (at < content.length) {
      if (!this.open) {
        BETWEEN.lastIndex = at;
        at += BETWEEN.exec(content)?.[0].length ?? 0;
        if (at === content.length) break;
        if (!/[[{]/.test(content[at])) return [...items, { text: content.slice(at), line }];
        this.open = { text: '', line, indent, depth: 0 };
      }
      const end = this.scan(this.open, content, at);
      if (this.open.text.length <= MAX_QUERY_LENGTH) this.open.text += `${content.slice(at, end)} `;
      if (this.open.depth === 0) items.push(...this.end());
      at = end;
    }
    return items;
  }

  /** The open item, if there is one. */
  end(): Item[] {
    const { open } = this;
    this.open = undefined;
    return open ? [open] : [];
  }

  /** Counts brackets up to the one that closes the item, or else to the end of the line. Returns where it stopped. */
  private scan(item: { depth: number }, content: string, from: number): number {
    TOKEN.lastIndex = from;
    for (let token = TOKEN.exec(content); token; token = TOKEN.exec(content)) {
      if (token[0] === '[' || token[0] === '{') item.depth++;
      else if (token[0][0] !== '"' && --item.depth === 0) return TOKEN.lastIndex;
    }
    return content.length;
  }
}
