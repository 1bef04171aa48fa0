/** A value that can be watched. */
export class Signal<T> {
  private current: T;
  private readonly listeners: (() => void)[] = [];

  constructor(value: T) {
    this.current = value;
  }

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    for (const listener of this.listeners) listener();
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }
}

/** Calls `listener` now and whenever one of `sources` changes. */
export function watchAll(sources: readonly { watch(listener: () => void): void }[], listener: () => void): void {
  for (const source of sources) source.watch(listener);
}
