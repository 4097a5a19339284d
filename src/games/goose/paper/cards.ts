/** The cards to cut out, and the sheet of their answers. */
import { range } from '../../../base/lists.js';
import { capitalised, printable } from '../../../base/text.js';
import { isolated } from '../../../drawing/direction.js';
import {
  band,
  inset,
  pictureIn,
  rectangle,
  type Box,
  type Page,
  type Shape,
} from '../../../drawing/shapes.js';
import { sheet, type Press } from '../../../drawing/sheet.js';
import { textPages } from '../../../drawing/text-pages.js';
import { say } from '../../../language/say.js';
import { HUES, INK } from '../../../present/palette.js';
import type { Deck } from '../decks.js';
import type { GooseRules } from '../rules.js';

const GRID = { columns: 2, rows: 4 };
const LARGEST_TEXT = 22;

function cardShapes({ type }: Press, box: Box, label: string, text: string): Shape[] {
  const inside = inset(box, 12);
  const head = band(inside, 0, 0.13);
  const { ink } = HUES.orange;
  return [
    rectangle(box, { stroke: INK, lineWidth: 0.6 }),
    pictureIn({ ...head, width: head.height }, 'question'),
    ...type.fit(
      label,
      { ...head, x: head.x + 1.4 * head.height, width: head.width - 1.4 * head.height },
      { colour: ink, bold: true, align: 'left', size: 13 },
    ),
    ...type.fit(text, band(inside, 0.17, 1), { size: LARGEST_TEXT }),
  ];
}

export function cardPages(press: Press, { decks }: GooseRules): Page[] {
  const labelOf = (deck: Deck): string => isolated(capitalised(printable(deck.name)));
  const cards = decks.flatMap((deck) =>
    deck.cards.map(({ text }, at) => ({ text, label: `${labelOf(deck)} ${at + 1}` })),
  );
  const perPage = GRID.columns * GRID.rows;
  const pages = range(Math.ceil(cards.length / perPage)).map((page) =>
    sheet(press, press.paper, (area) => {
      const [width, height] = [area.width / GRID.columns, area.height / GRID.rows];
      return cards.slice(page * perPage, (page + 1) * perPage).flatMap(({ label, text }, at) => {
        const [x, y] = [
          area.x + (at % GRID.columns) * width,
          area.y + Math.floor(at / GRID.columns) * height,
        ];
        return cardShapes(press, { x, y, width, height }, label, text);
      });
    }),
  );
  const answers = decks.map((deck) => ({
    heading: labelOf(deck),
    entries: deck.cards.flatMap(({ text, answer }, at) =>
      answer ? [{ text: `(${at + 1}) ${isolated(text)}  –  ${isolated(answer)}` }] : [],
    ),
  }));
  const hasAnswers = answers.some(({ entries }) => entries.length > 0);
  return [...pages, ...(hasAnswers ? textPages(press, say.goose.question.answers(), answers) : [])];
}
