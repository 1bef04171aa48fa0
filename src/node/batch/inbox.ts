/** The most items that are read ahead. */
const CAPACITY = 2048;

/** Reads a source in the background, a little ahead, so that a slow source never holds back answers that are ready. */
export class Inbox<Item> {
  /** Whether the source has ended or failed. Items may still be waiting. */
  ended = false;
  private readonly items: Item[] = [];
  private failure: { error: unknown } | undefined;
  private closed = false;
  private resume: (() => void) | undefined;

  /** `onChange` is called when items have arrived, and when the source ends. */
  constructor(source: Iterable<Item> | AsyncIterable<Item>, onChange: () => void) {
    this.fill(source, onChange)
      .catch((error: unknown) => {
        this.failure = { error };
      })
      .finally(() => {
        this.ended = true;
        onChange();
      });
  }

  get size(): number {
    return this.items.length;
  }

  take(count: number): Item[] {
    const taken = this.items.splice(0, count);
    this.resume?.();
    return taken;
  }

  /** Throws what the source threw, if it failed. */
  rethrow(): void {
    if (this.failure) throw this.failure.error;
  }

  /** Stops reading, and closes the source at its next item. */
  close(): void {
    this.closed = true;
    this.resume?.();
  }

  private async fill(source: Iterable<Item> | AsyncIterable<Item>, onChange: () => void): Promise<void> {
    for await (const item of source) {
      // `onChange` waits for the next turn of the event loop, so that all the items that are ready arrive first.
      if (this.items.push(item) === 1) setImmediate(onChange);
      if (this.items.length >= CAPACITY && !this.closed) {
        await new Promise<void>((resolve) => {
          this.resume = resolve;
        });
        this.resume = undefined;
      }
      if (this.closed) return;
    }
  }
}
