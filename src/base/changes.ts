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

  announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
