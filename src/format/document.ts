import type { Node } from 'jsonc-parser';
import { folded, quoted } from '../text/printable.js';
import { decode } from './decode.js';
import { FileProblems, type Path, type Problem } from './problems.js';
import { lineFinder, parseSyntax } from './syntax.js';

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

function keyOf(property: Node): string {
  const key = folded(String(property.children?.[0]?.value));
  return CAMEL_CASE_KEYS.find((known) => folded(known) === key) ?? key;
}

function keywordOrNumber(text: string): string | number | boolean {
  const word = folded(text);
  if (word === 'true' || word === 'false') return word === 'true';
  return /^[+-]?\d+(\.0)?$/.test(word) ? Number(word) : word;
}

/** A JSON file as a person typed it, tidied into the value that they meant. */
export class Document {
  readonly value: unknown;
  private readonly text: string;
  private readonly tree: Node;
  private readonly repeatedKeys: { offset: number; message: string }[] = [];

  constructor(
    bytes: Uint8Array,
    readonly file: string,
  ) {
    this.text = decode(bytes);
    this.tree = parseSyntax(this.text, file);
    this.value = this.tidy(this.tree, false);
  }

  /** Throws if there is any problem, giving each its line. */
  refuse(problems: readonly Problem[]): void {
    const lineAt = lineFinder(this.text);
    const located = problems
      .map(({ path, message }) => ({ offset: this.offsetOf(path), message }))
      .concat(this.repeatedKeys)
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, message }) => ({ line: lineAt(offset), message }));
    if (located.length > 0) throw new FileProblems(this.file, located);
  }

  private tidy(node: Node, isText: boolean): unknown {
    const children = node.children ?? [];
    if (node.type === 'array') return children.map((child) => this.tidy(child, false));
    if (node.type === 'string' && !isText) return keywordOrNumber(String(node.value));
    if (node.type === 'number' && isText) return this.text.substr(node.offset, node.length);
    if (node.type !== 'object') return node.value;

    const entries = new Map<string, unknown>();
    for (const property of children) {
      const key = keyOf(property);
      if (entries.has(key)) {
        const message = `The key ${quoted(key)} is given twice. Keep one.`;
        this.repeatedKeys.push({ offset: property.offset, message });
      }
      entries.set(key, this.tidy(property.children![1]!, TEXT_KEYS.includes(key)));
    }
    return Object.fromEntries(entries);
  }

  /** Where the value stands, or what should hold it if it is missing. */
  private offsetOf(path: Path): number {
    let node = this.tree;
    for (const step of path) {
      const child =
        typeof step === 'number'
          ? node.children?.[step]
          : node.children?.findLast((property) => keyOf(property) === step)?.children?.[1];
      if (!child) break;
      node = child;
    }
    return node.offset;
  }
}
