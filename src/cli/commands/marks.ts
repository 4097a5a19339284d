import { csvCell } from '../../base/csv.js';
import { printable } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import { GameError } from '../../language/errors.js';
import { language, say } from '../../language/say.js';
import { loadSave } from '../../node/saves/save-file.js';
import { listedSaves, saveNamed } from '../../node/saves/save-list.js';
import {
  commonestWrong,
  markedCards,
  tallyOf,
  type Mark,
  type MarkedCard,
} from '../../play/marks.js';
import { paragraphs } from '../../present/section.js';
import {
  appearanceOf,
  write,
  writeJson,
  writeLines,
  type DisplayOptions,
} from '../../terminal/appearance.js';
import { printedSections } from '../../terminal/printed-text.js';

const isQuiz = ({ setup }: Saved<Known>): boolean =>
  'decks' in setup.ruleset && !!setup.ruleset.decks;

function quizIn(path: string | undefined): Saved<Known> {
  const saves = path === undefined ? listedSaves() : [{ saved: loadSave(saveNamed(path)) }];
  for (const { saved } of saves) {
    if (typeof saved !== 'string' && isQuiz(saved)) return saved;
  }
  throw new GameError('not-a-quiz', { isNamed: path !== undefined, file: path ?? '' });
}

const marksOf = (seat: number, cards: readonly MarkedCard[]): Mark[] =>
  cards.flatMap(({ marks }) => marks.filter(({ player }) => player === seat));

/** Excel needs the mark to read accents, and where the decimal sign is a comma, it expects semicolons. */
function csvOf(names: readonly string[], cards: readonly MarkedCard[]): string {
  const words = say.marks;
  const rows = names.map((name, seat) => {
    const cells = cards.map((card) => {
      const { right, asked, unanswered } = tallyOf(marksOf(seat, [card]));
      return asked === 0 ? '' : unanswered === asked ? words.none() : right;
    });
    return [name, ...Object.values(tallyOf(marksOf(seat, cards))), ...cells];
  });
  const header = [...words.columns().split(', '), ...cards.map(({ text }) => printable(text))];
  return `\ufeff${[header, ...rows].map((row) => `${row.map(csvCell).join(language === 'en' ? ',' : ';')}\r\n`).join('')}`;
}

export default function marks(
  path: string | undefined,
  options: DisplayOptions & { csv?: boolean },
): Promise<void> {
  if (options.csv && options.json) {
    throw new GameError('clashing-options', { flags: ['--csv', '--json'] });
  }
  const { setup, match } = quizIn(path);
  const [names, marked] = [setup.players.map(({ name }) => name), markedCards(match)];
  if (options.csv) return write(csvOf(names, marked));
  const players = names.map((name, seat) => ({ name, ...tallyOf(marksOf(seat, marked)) }));
  const cards = marked
    .map(({ text, answer, marks }) => ({
      text,
      answer,
      ...tallyOf(marks),
      commonestWrong: commonestWrong(marks),
    }))
    .sort((a, b) => b.asked - b.right - (a.asked - a.right));
  if (options.json) return writeJson({ players, cards });

  const words = say.marks;
  const lines = cards.map(({ text, answer, asked, right, commonestWrong }) =>
    printable(
      [
        words.card({ missed: asked - right, asked, text }),
        answer && words.answer({ answer }),
        commonestWrong && words.commonest(commonestWrong),
      ]
        .filter(Boolean)
        .join(' '),
    ),
  );
  const sections = [
    {
      heading: words.heading(),
      entries: players.map((player) => ({ label: player.name, text: words.score(player) })),
    },
    paragraphs(words.cards(), lines),
  ];
  return writeLines(printedSections(sections, appearanceOf(options)));
}
