/** What the editor's menus work with, on a screen or as plain questions. */
import type { Draft } from '../../editor/draft.js';
import { firstRemarks } from '../../editor/remarks.js';
import { START } from '../../games/goose/rules.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import type { EditedFile } from '../../node/files/edited-file.js';
import { numberBetween, WentBack, type Asker } from '../../present/asker.js';
import { printable } from '../../base/text.js';

const MOST_NAMED = 10;

export interface Editing {
  file: EditedFile;
  readonly asker: Pick<Asker, 'pickOne' | 'type'>;
  tell(notice: string): void;
  /** For work that writes plain lines. */
  offScreen(work: (asker: Asker) => Promise<void>): Promise<void>;
}

export type Edit = (draft: Draft) => Draft;

/** An entry of a menu. The cursor never comes by itself to one that is wanted rarely. */
export type Row = [name: string, act: () => Promise<unknown>, wanted?: 'rarely'];

/** Escape ends it, and whatever cannot be done is told. */
export async function attempt(editing: Editing, act: () => Promise<unknown>): Promise<void> {
  try {
    if (editing.file.reload()) editing.tell(say.editor.reloaded());
    await act();
  } catch (error) {
    if (error instanceof GameError) editing.tell(error.message);
    else if (!(error instanceof WentBack)) throw error;
  }
}

/** Whatever the change would leave at fault goes, once that is agreed. */
export async function change(editing: Editing, edit: Edit): Promise<void> {
  const { file, asker } = editing;
  if (file.reload()) editing.tell(say.editor.reloaded());
  const [before, after] = [file.draft, edit(file.draft)];
  if (after.faults.length <= before.faults.length) return file.keep(after);
  const spaces = [...firstRemarks(after).marks.keys()].sort((a, b) => a - b);
  const count = spaces.length;
  const question =
    count > 0 && count <= MOST_NAMED
      ? say.editor.noLongerFitsAt({ spaces, count })
      : say.editor.noLongerFits();
  const offers = [
    { value: true, name: say.editor.removeThem() },
    { value: false, name: say.editor.leaveIt() },
  ];
  if (await asker.pickOne(question, offers, true)) await file.keep(after.withoutFaults());
}

export async function undo(editing: Editing): Promise<void> {
  editing.tell((await editing.file.undo()) ? say.editor.undone() : say.editor.nothingToUndo());
}

/** Until Done or Escape. After each entry, the next is offered. */
export async function menu(
  editing: Editing,
  heading: string,
  rowsOf: () => (Row | false)[],
): Promise<void> {
  for (let at = 0; ; at++) {
    const rows = rowsOf().filter((row) => row !== false);
    const names = [...rows.map(([name]) => name), say.editor.done()];
    const offers = names.map((name, value) => ({ name, value }));
    at = await editing.asker.pickOne(heading, offers, rows[at] && !rows[at]![2] ? at : rows.length);
    if (!rows[at]) return;
    await attempt(editing, rows[at]![1]);
  }
}

export const labelled = (label: string, text: string | number | undefined): string =>
  say.labelled({ label, text: String(text || '-') });

/** Nothing if it is left as it was. Where Enter keeps a text, "-" removes it. */
export async function askText(
  { asker }: Editing,
  question: string,
  usual = '',
): Promise<string | undefined> {
  const text = await asker.type(question, usual, printable);
  return text === usual ? undefined : text.replace(/^-$/, '');
}

export const askNumber = (
  { asker }: Editing,
  question: string,
  usual: number,
  { least, most }: { least: number; most: number },
): Promise<number> =>
  asker.type(question, String(usual), (typed) => numberBetween(least, most, typed));

export const askSpace = (editing: Editing, usual: number, finish: number): Promise<number> =>
  askNumber(editing, say.editor.whichSpace(), usual, { least: START, most: finish });
