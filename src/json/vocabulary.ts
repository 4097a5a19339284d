import * as z from 'zod/mini';
import { folded } from '../base/text.js';

function innerSchemas(schema: z.core.$ZodType): readonly z.core.$ZodType[] {
  if (schema instanceof z.core.$ZodArray) return [schema._zod.def.element];
  if (schema instanceof z.core.$ZodUnion) return schema._zod.def.options;
  const isWrapper = schema instanceof z.core.$ZodOptional || schema instanceof z.core.$ZodPrefault;
  return isWrapper ? [schema._zod.def.innerType] : [];
}

const holdsText = (schema: z.core.$ZodType): boolean =>
  schema instanceof z.core.$ZodOptional
    ? holdsText(schema._zod.def.innerType)
    : schema instanceof z.core.$ZodString;

/** What reading a file needs to know of its keys, learnt from the schemas that will check it. */
export class Vocabulary {
  private readonly spellings = new Map<string, string>();
  private readonly textKeys = new Set<string>();

  constructor(schemas: readonly z.core.$ZodType[]) {
    for (const schema of schemas) this.learn(schema);
  }

  /** A key's proper spelling, whatever its case and spacing. */
  keyOf(typed: string): string {
    const key = folded(typed);
    return this.spellings.get(key) ?? key;
  }

  /** Whether its value is free text. Every other string is a keyword, a number, true or false. */
  isText(key: string): boolean {
    return this.textKeys.has(key);
  }

  private learn(schema: z.core.$ZodType): void {
    for (const inner of innerSchemas(schema)) this.learn(inner);
    if (!(schema instanceof z.core.$ZodObject)) return;
    for (const [key, value] of Object.entries<z.core.$ZodType>(schema._zod.def.shape)) {
      this.spellings.set(key.toLowerCase(), key);
      if (holdsText(value)) this.textKeys.add(key);
      this.learn(value);
    }
  }
}
