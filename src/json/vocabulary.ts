// Through `z.core`, the bundle would take in all of zod's translations.
import * as core from 'zod/v4/core';
import { folded } from '../base/text.js';

function innerSchemas(schema: core.$ZodType): readonly core.$ZodType[] {
  if (schema instanceof core.$ZodArray) return [schema._zod.def.element];
  if (schema instanceof core.$ZodRecord) return [schema._zod.def.valueType];
  if (schema instanceof core.$ZodUnion) return schema._zod.def.options;
  const isWrapper = schema instanceof core.$ZodOptional || schema instanceof core.$ZodPrefault;
  return isWrapper ? [schema._zod.def.innerType] : [];
}

const unwrapped = (schema: core.$ZodType): core.$ZodType =>
  schema instanceof core.$ZodOptional ? unwrapped(schema._zod.def.innerType) : schema;

const mayBe = (
  schema: core.$ZodType,
  kind: typeof core.$ZodString | typeof core.$ZodRecord,
): boolean =>
  schema instanceof core.$ZodUnion &&
  schema._zod.def.options.some((option) => option instanceof kind);

/** What reading a file needs to know of its keys, learnt from the schemas that will check it. */
export class Vocabulary {
  private readonly spellings = new Map<string, string>();
  private readonly textKeys = new Set<string>();
  private readonly signedKeys = new Set<string>();
  private readonly namingKeys = new Set<string>();

  constructor(schemas: readonly core.$ZodType[]) {
    for (const schema of schemas) this.learn(schema);
  }

  /** A key's proper spelling, whatever its case and spacing, unless it is a name of the user's. */
  keyOf(typed: string, outerKey = ''): string {
    if (this.namingKeys.has(outerKey)) return typed;
    const key = folded(typed);
    return this.spellings.get(key) ?? key;
  }

  /** Whether its value is free text. Every other string is a keyword, a number, true or false. */
  isText(key: string): boolean {
    return this.textKeys.has(key);
  }

  /** Whether "+3" means something else than 3 there. */
  keepsSign(key: string): boolean {
    return this.signedKeys.has(key);
  }

  private learn(schema: core.$ZodType): void {
    for (const inner of innerSchemas(schema)) this.learn(inner);
    if (!(schema instanceof core.$ZodObject)) return;
    for (const [key, value] of Object.entries<core.$ZodType>(schema._zod.def.shape)) {
      this.spellings.set(key.toLowerCase(), key);
      const kind = unwrapped(value);
      // Text may also be an object of texts, by language, or a list of those.
      const entry = kind instanceof core.$ZodArray ? kind._zod.def.element : kind;
      const named = kind instanceof core.$ZodRecord ? kind._zod.def.valueType : kind;
      if (named instanceof core.$ZodString || mayBe(entry, core.$ZodRecord)) {
        this.textKeys.add(key);
      } else if (mayBe(kind, core.$ZodString)) this.signedKeys.add(key);
      if (kind instanceof core.$ZodRecord) this.namingKeys.add(key);

      this.learn(value);
    }
  }
}
