/** The sheets that other products hand out as templates. */
import type { Row } from './row.js';

export interface Layout {
  name: string;
  /** Each begins one of its headings, in small letters with nothing between them. */
  signs: readonly string[];
  /** Whether its right answers are positions, even where they could be read as text. */
  hasPositions?: true;
  /** Counted from 0, for a column that gives the question's type under no heading. */
  typeColumn?: number;
}

const LAYOUTS: readonly Layout[] = [
  {
    name: 'Blooket',
    signs: ['questiontext', 'answer1', 'timelimit', 'correctanswer'],
    hasPositions: true,
    typeColumn: 9,
  },
  {
    name: 'Kahoot',
    signs: ['question', 'answer1', 'timelimit', 'correctanswer'],
    hasPositions: true,
  },
  {
    name: 'Quizizz',
    signs: ['questiontext', 'questiontype', 'option1', 'correctanswer', 'timein'],
    hasPositions: true,
  },
  { name: 'Gimkit', signs: ['question', 'correctanswer', 'incorrectanswer1'] },
];

/** What a type of question does with the cells of its choices. Any other type has real choices. */
export const TYPES: Partial<Record<string, 'answers' | 'unmarked' | 'poll' | 'drawing' | 'help'>> =
  {
    typing: 'answers',
    fillintheblank: 'answers',
    openended: 'unmarked',
    poll: 'poll',
    draw: 'drawing',
    questiontype: 'help',
  };

export const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

export const layoutOf = ({ cells }: Row): Layout | undefined =>
  LAYOUTS.find(({ signs }) =>
    signs.every((sign) => cells.some((cell) => squeezed(cell).startsWith(sign))),
  );
