/** The Game of the Goose, with the rulings of docs/goose-rules.md. */
import type { Game, Need } from '../../engine/game.js';
import { range } from '../../lists.js';
import { START, type GooseRules } from './rules.js';
import { canAffordBuyOut, isHeld, isIn } from './state.js';
import type { BuyOutChoice, GooseEvent, GooseState } from './state.js';
import { Turn } from './turn.js';

export type GooseGame = Game<GooseState, BuyOutChoice, GooseEvent>;

/** A bot buys out only if it keeps this many stakes: one unlucky move can cost two. */
const BOT_RESERVE = 3;

export function botDecision({ stakes }: GooseRules, state: GooseState): BuyOutChoice {
  const left = state.pieces[state.current]!.coins - stakes!.buyOutPrice!;
  return left >= BOT_RESERVE * stakes!.stake ? 'buy-out' : 'stay';
}

function need(rules: GooseRules, state: GooseState): Need<BuyOutChoice> {
  const { current: player, winner, decision } = state;
  if (winner !== undefined) return { kind: 'over', winner };
  const piece = state.pieces[player]!;
  if (piece.waits > 0) return { kind: 'pass', player };
  if (decision || !isHeld(rules, state, player)) return { kind: 'roll', player };
  if (canAffordBuyOut(rules, piece)) {
    return { kind: 'choice', player, choices: ['buy-out', 'stay'] };
  }
  return { kind: rules.heldMayRoll ? 'roll' : 'pass', player };
}

export function gooseGame(rules: GooseRules, seats: number): GooseGame {
  const { stakes, dice, firstPlayer } = rules;
  const { purse = 0, stake = 0 } = stakes ?? {};
  return {
    seats,
    dice,
    firstPlayer,
    start: (first) => ({
      state: {
        pieces: range(seats).map(() => ({
          position: START,
          waits: 0,
          hasRolled: false,
          coins: purse - stake,
        })),
        current: first,
        pot: stake * seats,
        decision: undefined,
        heldTurns: 0,
        winner: undefined,
      },
      events: stakes ? [{ type: 'ante', coins: stake }] : [],
      endsTurn: false,
    }),
    need: (state) => need(rules, state),
    roll: (state, roll) => new Turn(rules, state).roll(roll),
    choose: (state, choice) => new Turn(rules, state).decide(choice),
    pass: (state) => new Turn(rules, state).pass(),
    keyOf: (choice) => choice,
    botChoice: (state) => botDecision(rules, state),
    snapshot: ({ pieces, pot }) => ({
      players: pieces.map((piece) => ({
        position: isIn(piece) ? piece.position : null,
        ...(stakes && { coins: piece.coins, out: !isIn(piece) }),
      })),
      ...(stakes && { pot }),
    }),
  };
}
