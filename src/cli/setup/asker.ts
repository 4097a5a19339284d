import { UserError } from '../../user-error.js';

export interface Offer<Value> {
  value: Value;
  name: string;
  description?: string;
}

/** A way of putting the set-up questions. The first offer is the default. */
export interface Asker {
  pickOne<Value>(question: string, offers: readonly Offer<Value>[]): Promise<Value>;
  pickAny(
    question: string,
    offers: readonly Offer<string>[],
    check: (picked: string[]) => unknown,
  ): Promise<string[]>;
  /** `read` throws a UserError to have the question asked again. */
  type<Value>(question: string, usual: string, read: (typed: string) => Value): Promise<Value>;
  close(): void;
}

/** Why an answer will not do, if so. */
export function objectionTo(accept: () => unknown): string | undefined {
  try {
    accept();
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
