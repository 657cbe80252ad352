/** A value that is kept up to date lazily: changes are only noted, and worked in when somebody next reads it. */
export interface Tracked<Value, Change> {
  note(change: Change): void;
  reset(): void;
  /** Reflects every change noted before the call. */
  read(): Promise<Value>;
}

/** `update` gets no old value at first, after a reset and after a failure. Only one call of it runs at a time. */
export function track<Value, Change>(
  update: (old: Value | undefined, changes: Change[]) => Promise<Value>,
): Tracked<Value, Change> {
  let changes = new Set<Change>();
  let stale = true;
  let latest: Promise<Value> | undefined;
  let waiting = false;

  async function refresh(previous: Promise<Value> | undefined): Promise<Value> {
    const old = await previous?.catch(() => undefined);
    const [batch, wasStale] = [[...changes], stale];
    [changes, stale, waiting] = [new Set(), false, false];
    try {
      return await update(wasStale ? undefined : old, batch);
    } catch (error) {
      stale = true;
      throw error;
    }
  }

  return {
    note: (change) => void (stale || changes.add(change)),
    reset: () => void (stale = true),
    read() {
      if (latest && (waiting || (!stale && changes.size === 0))) return latest;
      waiting = true;
      return (latest = refresh(latest));
    },
  };
}
