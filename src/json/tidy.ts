/** Builds the value that a person meant from what they typed, in little memory. */
import { folded } from '../base/text.js';
import { say } from '../language/say.js';
import { FileProblems, MOST_PROBLEMS, type LocatedProblem, type Problem } from './problems.js';
import type { Visitor } from './syntax.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * Far beyond any game: the largest save has under 17 million inputs, and under 200,000 different
 * rolls. A file past these would only fill the memory before it was refused.
 */
const MOST = { entries: 17e6, different: 1e6, escapes: 10e6 };
/** One for all, so that a long list of them is checked once. */
const EMPTY = Object.freeze({});
const LONGEST_SHARED_LIST = 4;
const LONGEST_TRIMMED_LIST = 1000;

function keywordOrNumber(text: string): string | number | boolean {
  const word = folded(text);
  if (word === 'true' || word === 'false') return word === 'true';
  return /^[+-]?(\d+|\d*\.\d+)$/.test(word) ? Number(word) : word;
}

const isSigned = (value: unknown): value is string =>
  typeof value === 'string' && /^[+−-] ?\d+(\.0)?$/.test(folded(value));

const isNumber = (value: unknown): boolean => typeof value === 'number';

/** Equal words and equal short lists of numbers are kept once, since a save repeats them. */
export class Tidier implements Visitor {
  value: unknown;
  readonly repeatedKeys: (LocatedProblem & Problem)[] = [];
  repeats = 0;

  private readonly stack: { contents: unknown[] | Map<string, unknown>; key: string }[] = [];
  private readonly words = new Map<string, unknown>();
  private readonly lists = new Map<string, unknown[]>();
  private readonly left = { ...MOST };
  private line = 1;

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly vocabulary: Vocabulary,
  ) {
    for (let at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', at + 2)) {
      this.spend('escapes');
    }
  }

  open(kind: 'object' | 'list', line: number): void {
    this.line = line;
    this.stack.push({ contents: kind === 'list' ? [] : new Map(), key: '' });
  }

  close(): void {
    const { contents } = this.stack.pop()!;
    if (
      contents instanceof Map ||
      contents.length > LONGEST_SHARED_LIST ||
      !contents.every(isNumber)
    ) {
      this.spend('different');
      if (contents instanceof Map) {
        return this.add(contents.size ? Object.fromEntries(contents) : EMPTY);
      }
      // A list that has grown keeps room for more, which millions of short ones cannot afford.
      return this.add(contents.length > LONGEST_TRIMMED_LIST ? contents : contents.slice());
    }
    this.left.entries += contents.length;
    this.add(this.shared(this.lists, contents.join(), () => contents.slice()));
  }

  key(name: string, line: number): void {
    const top = this.stack.at(-1)!;
    this.spend('different');
    top.key = this.vocabulary.keyOf(name, this.stack.at(-2)?.key);
    if (
      top.contents instanceof Map &&
      top.contents.has(top.key) &&
      this.repeats++ < MOST_PROBLEMS
    ) {
      const message = say.problem.repeatedKey({ key: top.key });
      const path = this.stack.map(({ contents, key }) =>
        contents instanceof Map ? key : contents.length,
      );
      this.repeatedKeys.push({ line, message, path });
    }
  }

  literal(value: unknown, line: number, offset: number, length: number): void {
    this.line = line;
    if (isNumber(value) && !Number.isInteger(value)) this.spend('different');
    const key = this.stack.at(-1)?.key;
    if (this.stack.some((outer) => this.vocabulary.isText(outer.key))) {
      const isBare = isNumber(value) || typeof value === 'boolean';
      this.add(isBare ? this.text.slice(offset, offset + length) : value);
    } else if (key && this.vocabulary.keepsSign(key) && isSigned(value)) {
      this.add(
        folded(value)
          .replace('−', '-')
          .replace(/ |\.0$/g, ''),
      );
    } else {
      this.add(typeof value === 'string' ? this.shared(this.words, value, keywordOrNumber) : value);
    }
  }

  private add(value: unknown): void {
    const top = this.stack.at(-1);
    if (!top) this.value = value;
    else if (top.contents instanceof Map) top.contents.set(top.key, value);
    else {
      this.spend('entries');
      top.contents.push(value);
    }
  }

  private shared<Value>(
    known: Map<string, Value>,
    key: string,
    make: (key: string) => Value,
  ): Value {
    let value = known.get(key);
    if (value === undefined) {
      this.spend('different');
      known.set(key, (value = make(key)));
    }
    return value;
  }

  private spend(what: keyof typeof MOST): void {
    if (this.left[what]-- > 0) return;
    const message = say.problem.tooMuch();
    throw new FileProblems(this.file, [{ line: this.line, message }]);
  }
}
