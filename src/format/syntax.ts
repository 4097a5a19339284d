import { createScanner, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { quoted } from '../text/printable.js';
import { FileProblems, type LocatedProblem } from './problems.js';

const MAX_DEPTH = 32;

const COMPLAINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before',
  ColonExpected: 'A colon is missing before',
  ValueExpected: 'A value is missing before',
  PropertyNameExpected: 'A key in double quotes is missing before',
  CloseBraceExpected: 'A closing } is missing before',
  CloseBracketExpected: 'A closing ] is missing before',
  EndOfFileExpected: 'The file should end before',
  UnexpectedEndOfString: 'A closing quote is missing from',
  InvalidEscapeCharacter: 'A backslash must be doubled in',
  InvalidSymbol: 'JSON needs straight double quotes around text, and cannot read',
};

/** Gives the line, counted from 1, of any offset in the text. */
export function lineFinder(text: string): (offset: number) => number {
  let reached = 0;
  let line = 1;
  return (offset) => {
    if (offset < reached) [reached, line] = [0, 1];
    for (; reached < offset; reached++) if (text[reached] === '\n') line++;
    return line;
  };
}

/** Runs before the parser, which would recurse once for every level. */
function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{') open.push('}');
    else if (token === '[') open.push(']');
    else if (token === open.at(-1)) open.pop();
    if (open.length > MAX_DEPTH) return scanner.getTokenOffset();
  }
  return undefined;
}

function complaint(text: string, { error, offset, length }: ParseError): string {
  if (text.trim() === '') return 'The file is empty.';
  if (offset + length >= text.length && !/[\]}]\s*$/.test(text.slice(offset))) {
    return 'The file ends too soon: it was cut short, or lacks a closing bracket.';
  }
  const opening = COMPLAINTS[printParseErrorCode(error)] ?? 'JSON cannot read';
  return `${opening} ${quoted(text.slice(offset, offset + length).replaceAll('"', ''))}.`;
}

/** Parses JSON that may have comments and trailing commas. */
export function parseSyntax(text: string, file: string): Node {
  const lineAt = lineFinder(text);
  const tooDeep = tooDeepAt(text);
  if (tooDeep !== undefined) {
    const message = `Brackets are nested more than ${MAX_DEPTH} deep.`;
    throw new FileProblems(file, [{ line: lineAt(tooDeep), message }]);
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (tree && errors.length === 0) return tree;

  // One slip makes the parser complain several times, so each line is named once.
  const problems: LocatedProblem[] = [];
  for (const error of errors) {
    const line = lineAt(error.offset);
    if (line !== problems.at(-1)?.line) problems.push({ line, message: complaint(text, error) });
  }
  throw new FileProblems(file, problems);
}
