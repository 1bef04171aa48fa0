/** The places where a map was edited, for all that follows it: views, fields and indexes. */
export class EditLog {
  /** Grows with every edit. */
  version = 0;
  /** The version of the last edit that may have opened a path. */
  openedAt = 0;
  /** The version of the last edit of a portal or an edge. */
  linkedAt = 0;
  /** The node of each of the latest edits, oldest first. */
  readonly nodes: number[] = [];
  private readonly limit: number;

  /** It keeps so many edits that a follower who has missed more may as well read all `size` nodes again. */
  constructor(size: number) {
    this.limit = Math.max(8192, size >> 4);
  }

  record(node: number, opens: boolean): void {
    if (this.nodes.length === this.limit) this.nodes.splice(0, this.limit >> 1);
    this.nodes.push(node);
    this.version++;
    if (opens) this.openedAt = this.version;
  }

  /** Records an edit of a portal or an edge at one of its ends. */
  recordLink(node: number, opens: boolean): void {
    this.record(node, opens);
    this.linkedAt = this.version;
  }

  /** The nodes edited after `version`, or null if that is too long ago. */
  since(version: number): number[] | null {
    const start = this.nodes.length - (this.version - version);
    return start < 0 ? null : this.nodes.slice(start);
  }
}

/** Records that anything may have changed, so that every follower reads the whole map again. */
export function recordAll(log: EditLog): void {
  log.nodes.length = 0;
  log.openedAt = log.linkedAt = ++log.version;
}
