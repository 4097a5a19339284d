/** Lets others know that something has changed, though not what. */
export class Changes {
  private readonly listeners = new Set<() => void>();

  /** Gives the function that stops the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  next(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.listen(() => {
        stop();
        resolve();
      });
    });
  }

  /** Aborts at the next change. */
  signal(): AbortSignal {
    const controller = new AbortController();
    void this.next().then(() => controller.abort());
    return controller.signal;
  }

  announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

/** With no signal, it never resolves. */
export const whenAborted = (signal?: AbortSignal): Promise<undefined> =>
  new Promise((resolve) => {
    if (signal?.aborted) resolve(undefined);
    signal?.addEventListener('abort', () => resolve(undefined));
  });
