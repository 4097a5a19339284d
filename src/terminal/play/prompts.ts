/** The questions of a turn. Each ends in an answer, or in one of the table's commands. */
import type { Known } from '../../catalog/games.js';
import { exampleRoll, readRoll, type Dice, type Roll } from '../../engine/dice.js';
import type { Card } from '../../engine/game.js';
import { say } from '../../language/say.js';
import { placardOf, plainPrompt, type Prompt } from '../../cells/scene.js';
import type { Console } from './console.js';
import { END_OF_INPUT, END_OF_LINE, NEWS, type Key } from './keyboard.js';
import { briefly, commandOf, yesKeys, type Command } from './keys.js';

export type Answer<Value> = { value: Value } | { command: Command };

const undoKey = ({ isGuest }: Console): string[] => (isGuest ? [] : briefly('undo'));
const turnKeys = (terminal: Console): string[] => [
  ...briefly('help', 'leave'),
  ...undoKey(terminal),
  ...briefly('where'),
];
const MOST_TYPED = 20;

function edited(typed: string, key: Key): string {
  if (key === 'backspace') return typed.slice(0, -1);
  if (key === 'escape') return '';
  return key.length === 1 ? (typed + key).trimStart().slice(0, MOST_TYPED) : typed;
}

/** In the middle of a number, a letter is a slip of the finger and not a command. */
const commandWhile = (typed: string, key: Key): Command | undefined =>
  typed === '' || key === END_OF_INPUT || key === NEWS ? commandOf(key) : undefined;

/** After an Enter that did nothing, the question is put again. */
async function nextKey({ keyboard, display }: Console, typed = ''): Promise<Key> {
  const key = await keyboard.nextOrNews();
  if (key === END_OF_LINE) display.askAgain();
  if (key !== NEWS && commandWhile(typed, key)) keyboard.spendLine();
  return key;
}

/** Waits for one of the given keys. */
export async function askKey(
  terminal: Console,
  prompt: Prompt,
  keys: readonly Key[],
  player?: number,
): Promise<Answer<Key>> {
  terminal.display.ask(prompt, player === undefined ? undefined : { player });
  for (;;) {
    const key = await nextKey(terminal);
    if (keys.includes(key)) {
      if (key.length === 1) terminal.keyboard.spendLine();
      return { value: key };
    }
    const command = commandOf(key);
    if (command) return { command };
  }
}

export const askToRoll = (terminal: Console, name: string, player: number): Promise<Answer<Key>> =>
  askKey(
    terminal,
    plainPrompt(say.prompt.roll({ name }), turnKeys(terminal)),
    ['enter', ' '],
    player,
  );

export async function askYesOrNo(terminal: Console, question: string): Promise<Answer<boolean>> {
  const answer = await askKey(terminal, plainPrompt(question, []), [
    ...yesKeys(),
    'n',
    'enter',
    'escape',
  ]);
  return 'value' in answer ? { value: yesKeys().includes(answer.value) } : answer;
}

export async function askForRoll(
  terminal: Console,
  who: { name: string; isRollOff: boolean },
  player: number,
  dice: Dice,
): Promise<Answer<Roll>> {
  const example = exampleRoll(dice);
  const prompt = plainPrompt(say.prompt.typeRoll({ ...who, example }), turnKeys(terminal));
  let typed = '';
  for (;;) {
    terminal.display.ask({ ...prompt, typed }, { player });
    const key = await nextKey(terminal, typed);
    const command = commandWhile(typed, key);
    if (command) return { command };
    if (key === 'enter' && typed) {
      const roll = readRoll(dice, typed);
      if (roll) return { value: roll };
      terminal.display.say(say.prompt.notARoll({ ...dice, typed, example }));
      typed = '';
    } else typed = key === END_OF_LINE ? '' : edited(typed, key);
  }
}

/** Whether the answer was right. Enter does nothing, so one too many decides nothing. */
export async function askToJudge(
  terminal: Console,
  card: Card,
  name: string,
  player: number,
  onAnswerShown: () => void,
): Promise<Answer<boolean>> {
  for (let isHidden = card.answer !== undefined; ; isHidden = false) {
    const prompt = {
      ...plainPrompt(say.prompt.judge({ name, isHidden }), briefly('help', 'leave', 'undo')),
      placard: placardOf(card, !isHidden),
    };
    const answer = await askKey(
      terminal,
      prompt,
      [...yesKeys(), 'n', ...(isHidden ? ['a'] : [])],
      player,
    );
    if ('command' in answer) return answer;
    if (answer.value !== 'a') return { value: answer.value !== 'n' };
    onAnswerShown();
  }
}

interface Menu<Value> {
  question: string;
  player: number;
  entries: readonly { text: string; value: Value; choice?: Known['choice'] }[];
  selected: number;
}

export async function askToChoose<Value>(
  terminal: Console,
  menu: Menu<Value>,
): Promise<Answer<Value>> {
  const { question, player, entries } = menu;
  const prompt = {
    ...plainPrompt(question, [...briefly('pick', 'hint', 'help', 'leave'), ...undoKey(terminal)]),
    menu: entries.map(({ text }) => text),
  };
  const steps = new Map([
    ['up', entries.length - 1],
    ['left', entries.length - 1],
    ['right', 1],
    ['down', 1],
    ['tab', 1],
  ]);
  let { selected } = menu;
  let typed = '';
  for (;;) {
    terminal.display.ask(
      { ...prompt, typed, selected },
      { player, choice: entries[selected]!.choice },
    );
    const key = await nextKey(terminal);
    const command = commandOf(key);
    if (command) return { command };
    if (key === 'enter') {
      if (typed === '' || Number(typed) === selected + 1) {
        return { value: entries[selected]!.value };
      }
      terminal.display.say(say.prompt.notAChoice({ typed, count: entries.length }));
    }
    typed = key === 'enter' || key === END_OF_LINE || steps.has(key) ? '' : edited(typed, key);
    selected = entries[Number(typed) - 1]
      ? Number(typed) - 1
      : (selected + (steps.get(key) ?? 0)) % entries.length;
  }
}
