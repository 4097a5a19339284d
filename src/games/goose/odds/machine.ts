import { memoised } from '../../../base/memoised.js';
import { say } from '../../../language/say.js';

/** As much of WebAssembly as is used here, which neither Node's types nor the language's have. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { run: Run } };
};

type Run = (...values: number[]) => number;

const [PAGE, ALIGNMENT] = [65_536, 16];

const compiled = memoised(
  (code: readonly number[]) => new WebAssembly.Module(Uint8Array.from(code)),
);

/** Node sets aside 10 GB of addresses for each, which a shared computer may forbid. */
function memoryOf(pages: number): { buffer: ArrayBuffer } {
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch (cause) {
    throw new Error(say.command.noWebAssembly(), { cause });
  }
}

/** One WebAssembly function with a memory of its own, which is shared out before it starts. */
export class Machine {
  private size = 0;

  /** Gives the place of so many bytes. */
  reserve(bytes: number): number {
    const place = this.size;
    this.size += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return place;
  }

  start(
    code: readonly number[],
    constants: Record<string, number> = {},
  ): { buffer: ArrayBuffer; run: Run } {
    const memory = memoryOf(Math.ceil(this.size / PAGE));
    const { run } = new WebAssembly.Instance(compiled(code), { own: { memory, ...constants } })
      .exports;
    return { buffer: memory.buffer, run };
  }
}
