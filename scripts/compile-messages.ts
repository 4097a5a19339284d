/** Turns a catalogue of ICU messages into typed functions, so that no parser ships or runs. */
import { parse, type Select, type Token } from '@messageformat/parser';

interface Catalogue {
  [key: string]: string | Catalogue;
}

const PLAIN = 'string | number';
const FORMATS: Record<string, string> = {
  number: 'number',
  signed: 'number',
  percent: 'number',
  list: 'readonly (string | number)[]',
  quoted: 'unknown',
};

class Message {
  private readonly types = new Map<string, string>();

  constructor(private readonly source: string) {}

  get code(): string {
    const body = this.text(parse(this.source));
    const fields = Array.from(this.types, ([name, type]) => `${name}: ${type}`);
    return `(${fields.length ? `v: { ${fields.join('; ')} }` : ''}): string => ${body}`;
  }

  /** A value that is also counted or chosen by has that narrower type. */
  private value(name: string, type: string): string {
    if (type !== PLAIN || !this.types.has(name)) this.types.set(name, type);
    return `v.${name}`;
  }

  private text(tokens: readonly Token[], count?: string): string {
    const parts = tokens.map((token) =>
      token.type === 'content'
        ? token.value.replace(/[`$\\]/g, '\\$&')
        : `\${${this.expression(token, count)}}`,
    );
    return `\`${parts.join('')}\``;
  }

  private expression(token: Exclude<Token, { type: 'content' }>, count?: string): string {
    if (token.type === 'octothorpe') return `formats.number(${count})`;
    if (token.type === 'argument') return this.value(token.arg, PLAIN);
    if (token.type !== 'function') return this.choice(token, count);
    const type = FORMATS[token.key];
    if (!type) throw new Error(`Unknown format ${token.key} in: ${this.source}`);
    const style = token.param?.[0]?.ctx.text.trim();
    const argument = style && (/^\d+$/.test(style) ? style : JSON.stringify(style));
    return `formats.${token.key}(${this.value(token.arg, type)}${argument ? `, ${argument}` : ''})`;
  }

  private choice({ type, arg, cases }: Select, outerCount?: string): string {
    const isFlag = cases.some(({ key }) => key === 'true');
    const value = this.value(arg, type !== 'select' ? 'number' : isFlag ? 'boolean' : 'string');
    const count = type === 'select' ? outerCount : value;
    const other = cases.find(({ key }) => key === 'other');
    if (!other) throw new Error(`No "other" case for ${arg} in: ${this.source}`);

    const test = (key: string): string => {
      if (type === 'select') return isFlag ? value : `${value} === '${key}'`;
      return key.startsWith('=')
        ? `${value} === ${key.slice(1)}`
        : `formats.${type}(${value}) === '${key}'`;
    };
    const branches = cases
      .filter((each) => each !== other)
      .map(({ key, tokens }) => `${test(key)} ? ${this.text(tokens, count)} : `);
    return branches.join('') + this.text(other.tokens, count);
  }
}

function groupCode(group: Catalogue): string {
  const entries = Object.entries(group).map(
    ([key, entry]) =>
      `'${key}': ${typeof entry === 'string' ? new Message(entry).code : groupCode(entry)},\n`,
  );
  return `{\n${entries.join('')}}`;
}

export const compiledMessages = (catalogue: Catalogue): string =>
  [
    '// Written by the build. Change the catalogue, and not this file.',
    "import type { Formats } from '../formats.js';",
    `export const messagesWith = (formats: Formats) => (${groupCode(catalogue)});`,
  ].join('\n');
