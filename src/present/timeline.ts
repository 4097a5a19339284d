/** A step as timed cues. The terminal and the page only play them, so both show the same. */
import { rollDice, type Dice, type Roll } from '../engine/dice.js';
import type { Types } from '../engine/game.js';
import type { Step } from '../engine/match.js';
import type { Frame } from './film.js';
import { READING, timeToRead, type Placard } from './placard.js';
import type { Sound } from './sounds.js';

/** What to show, and for how long at the normal speed. A cue of no length is never skipped. */
export interface Cue<T extends Types> extends Frame<T> {
  /** The dice stay as they are until another cue has some. */
  dice?: Roll;
  /** To add to the story. */
  sentence?: string;
}

/** How much of the card that a step answers was on the screen already. */
export type CardSeen = 'nothing' | 'question' | 'answer';

interface Script<T extends Types> {
  dice: Dice;
  frames: readonly Frame<T>[];
  sentence: string;
  /** The card that the step answers, before and after, and a task that it brings. */
  card?: { asked: Placard; marked?: Placard };
  task?: Placard;
  /** Nobody is waiting to see these dice. */
  isBrisk?: boolean;
}

/** Each turn of the dice in the air is slower than the last. */
const TUMBLES = [45, 50, 60, 70, 85, 100];
const SETTLING = 300;

export function* cuesOf<T extends Types>(
  { before, state, roll, notices, events }: Step<T>,
  { dice, frames, sentence, card, task, isBrisk }: Script<T>,
  seen: CardSeen,
): Generator<Cue<T>> {
  const still = { state: before, motion: {} };
  if (card && seen === 'nothing') {
    yield { ...still, placard: card.asked, milliseconds: timeToRead(card.asked) };
  }
  if (card?.marked && (seen !== 'answer' || card.marked.isForAll)) {
    yield {
      ...still,
      placard: card.marked,
      milliseconds: READING.least * (card.marked.isForAll ? 3 : card.marked.choices ? 2 : 1),
    };
  }
  if (roll && !isBrisk) {
    for (const [tumble, milliseconds] of TUMBLES.entries()) {
      const sound = tumble === 0 ? 'dice' : undefined;
      yield {
        ...still,
        dice: rollDice(dice, Math.random),
        motion: { tumble },
        milliseconds,
        sound,
      };
    }
    yield { ...still, dice: roll, milliseconds: SETTLING };
  }
  yield* frames.slice(0, -1);
  const end = { state, motion: frames.at(-1)?.motion ?? {}, milliseconds: 0 };
  const isWon = events.some(({ type }) => type === 'win');
  const rings = notices.some(({ type }) => type === 'bell');
  yield { ...end, dice: roll, sentence, sound: rings ? 'bell' : isWon ? 'fanfare' : undefined };
  if (task) yield* [{ ...end, placard: task, milliseconds: timeToRead(task) }, end];
}

/** The cues that are to be shown. Of the sounds of those that are skipped, the last is still heard. */
export function* unskipped<T extends Types>(
  cues: Iterable<Cue<T>>,
  skips: (cue: Cue<T>) => boolean,
): Generator<Cue<T>> {
  let missed: Sound | undefined;
  for (const cue of cues) {
    const sound: Sound | undefined = cue.sound ?? missed;
    const isSkipped = cue.milliseconds > 0 && skips(cue);
    missed = isSkipped ? sound : undefined;
    if (!isSkipped) yield { ...cue, sound };
  }
}
