import { range } from '../lists.js';
import { oneOf } from '../text/nearest.js';
import { folded, printable, quoted } from '../text/printable.js';
import { UserError } from '../user-error.js';
import type { Player } from './match.js';

/** A number of people, or their names. */
export type People = number | readonly string[];

/** Reads "3" or "Ann,Bob". */
export function readPeople(typed: string): People {
  if (/^\s*\d+\s*$/.test(typed)) return Number(typed);
  if (/^\s*[+-]?\.?\d[\d.]*[a-z]?\d*\s*$/i.test(typed)) {
    throw new UserError(
      `${quoted(typed)} is not a number of players. Give a whole number, or names such as "Ann,Bob".`,
    );
  }
  return checkedNames(typed.split(',').map(printable));
}

export function checkedNames(names: readonly string[]): readonly string[] {
  const seen = new Set<string>();
  for (const name of names) {
    if (/^[\s\u200b-\u200f\u2060]*$/.test(name)) {
      throw new UserError('A name is empty. Give names such as "Ann,Bob".');
    }
    if (seen.has(folded(name))) {
      throw new UserError(`The name ${quoted(name)} is given twice. Give each player their own.`);
    }
    seen.add(folded(name));
  }
  return names;
}

export const headcount = (people: People): number =>
  typeof people === 'number' ? people : people.length;

export const defaultNames = (people: number): string[] =>
  range(people, 1).map((number) => `Player ${number}`);

/** The people, then the bots, under names that no person has taken. */
export function seatPlayers(people: People, bots: number): Player[] {
  const names = typeof people === 'number' ? defaultNames(people) : people;
  const taken = new Set(names.map(folded));
  const botNames = range(bots + names.length, 1)
    .map((number) => `Bot ${number}`)
    .filter((name) => !taken.has(folded(name)))
    .slice(0, bots);
  return [...names, ...botNames].map((name, seat) => ({ name, bot: seat >= names.length }));
}

/** Finds a seat by its number, counted from 1, or by its player's name. */
export function findSeat(players: readonly Player[], typed: string): number {
  const names = players.map(({ name }) => name);
  if (/^\s*[+-]?\d+\s*$/.test(typed)) {
    const seat = Number(typed) - 1;
    if (names[seat] !== undefined) return seat;
    if (!names.includes(typed)) {
      throw new UserError(`There is no seat ${typed.trim()}. Choose from 1 to ${names.length}.`);
    }
  }
  return names.indexOf(oneOf(printable(typed), names, 'player'));
}
