export const EXIT = { failure: 1, wrongCall: 2, hangUp: 129, interrupt: 130, terminate: 143 };

/** Someone pressed Ctrl-C. */
export class Interrupted extends Error {}

/** Someone pressed Ctrl-D before the game began. */
export class Left extends Error {}

let onInterrupt: (() => void) | undefined;

/** Signals leave by process.exit, so that the `exit` listeners can restore the terminal. */
export function handleSignals(): void {
  process.on('SIGINT', () => (onInterrupt ? onInterrupt() : process.exit(EXIT.interrupt)));
  process.on('SIGTERM', () => process.exit(EXIT.terminate));
  process.on('SIGHUP', () => process.exit(EXIT.hangUp));
}

/** For work that has something to show when it is cut short. A second Ctrl-C ends it at once. */
export function watchForInterrupt(): { readonly happened: boolean } {
  const watch = { happened: false };
  onInterrupt = () => {
    watch.happened = true;
    process.exitCode = EXIT.interrupt;
    onInterrupt = undefined;
  };
  return watch;
}
