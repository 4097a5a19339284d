import { range } from '../base/lists.js';
import { withoutAccents } from '../base/text.js';

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'magenta', 'cyan'] as const;
export type Colour = (typeof COLOURS)[number];

/** How a player's piece looks. The mark alone tells it from every other. */
export interface Pawn {
  mark: string;
  colour: Colour;
}

const ALPHABET = range(26, 'A'.charCodeAt(0)).map((code) => String.fromCharCode(code));
/** From the end of the alphabet, where they are least like anyone's initial. */
const SPARE_MARKS = [
  ...ALPHABET.toReversed(),
  ...ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second.toLowerCase())),
];

/** The marks that would suit a name, best first: A, then An or Al, or P2 for Player 2. */
function marksSuiting(name: string): string[] {
  const [initial, ...rest] = withoutAccents(name).toLowerCase().match(/[a-z]/g) ?? [];
  if (!initial) return [];
  const digit = /\D(\d)$/.exec(name)?.[1];
  return [digit ?? '', ...rest].map((second) => initial.toUpperCase() + second);
}

/** A different mark of one or two ASCII characters for each name. */
export function marksFor(names: readonly string[]): string[] {
  const wishes = names.map(marksSuiting);
  const isContested = (mark: string): boolean =>
    wishes.filter(([first]) => first === mark).length > 1;
  const taken = new Set<string>();
  const claim = (marks: readonly string[]): string | undefined => {
    const mark = marks.find((candidate) => !taken.has(candidate));
    if (mark) taken.add(mark);
    return mark;
  };
  return wishes
    .map((marks) => claim(marks.filter((mark) => mark.length > 1 || !isContested(mark))))
    .map((mark) => mark ?? claim(SPARE_MARKS)!);
}
