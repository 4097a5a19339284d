/** Builds the value that a person meant from what they typed, in little memory. */
import { folded, quoted } from '../text/printable.js';
import { FileProblems, MOST_PROBLEMS, type LocatedProblem } from './problems.js';
import type { Visitor } from './syntax.js';

/** Keys whose values are free text. Every other string is a keyword, a number or true or false. */
const TEXT_KEYS = ['$schema', 'name', 'description', 'prop', 'needs', 'seed', 'source'];

/** Keys are read in lower case, but for these. */
const CAMEL_CASE_KEYS = [
  'firstPlayer',
  'rollAgain',
  'sixRollsAgain',
  'houseRules',
  'buyOutCost',
  'handOver',
  'earlierWinnings',
];

/**
 * Far beyond any game: the largest save has under 17 million inputs, and under 200,000 different
 * rolls. A file past these would only fill the memory before it was refused.
 */
const MOST = { entries: 17e6, different: 1e6, escapes: 10e6 };
const LONGEST_SHARED_LIST = 4;

const SPELLINGS = new Map(CAMEL_CASE_KEYS.map((key) => [folded(key), key]));

export function keyOf(typed: string): string {
  const key = folded(typed);
  return SPELLINGS.get(key) ?? key;
}

function keywordOrNumber(text: string): string | number | boolean {
  const word = folded(text);
  if (word === 'true' || word === 'false') return word === 'true';
  return /^[+-]?\d+(\.0)?$/.test(word) ? Number(word) : word;
}

const isNumber = (value: unknown): boolean => typeof value === 'number';

/** Equal words and equal short lists of numbers are kept once, since a save repeats them. */
export class Tidier implements Visitor {
  value: unknown;
  readonly repeatedKeys: LocatedProblem[] = [];
  repeats = 0;

  private readonly stack: { contents: unknown[] | Map<string, unknown>; key: string }[] = [];
  private readonly words = new Map<string, unknown>();
  private readonly lists = new Map<string, unknown[]>();
  private readonly left = { ...MOST };
  private line = 1;

  constructor(
    private readonly text: string,
    private readonly file: string,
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
      return this.add(contents instanceof Map ? Object.fromEntries(contents) : contents);
    }
    this.left.entries += contents.length;
    this.add(this.shared(this.lists, contents.join(), () => contents.slice()));
  }

  key(name: string, line: number): void {
    const top = this.stack.at(-1)!;
    this.spend('different');
    top.key = keyOf(name);
    if (
      top.contents instanceof Map &&
      top.contents.has(top.key) &&
      this.repeats++ < MOST_PROBLEMS
    ) {
      const message = `The key ${quoted(top.key)} is given twice. Keep one.`;
      this.repeatedKeys.push({ line, message });
    }
  }

  literal(value: unknown, line: number, offset: number, length: number): void {
    this.line = line;
    if (isNumber(value) && !Number.isInteger(value)) this.spend('different');
    const key = this.stack.at(-1)?.key;
    if (key && TEXT_KEYS.includes(key)) {
      this.add(isNumber(value) ? this.text.slice(offset, offset + length) : value);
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
    const message = 'The file holds far more than any game does. Is it the right file?';
    throw new FileProblems(this.file, [{ line: this.line, message }]);
  }
}
