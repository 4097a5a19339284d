import { UserError } from '../../user-error.js';
import type { Amounts, HouseRule } from '../house-rule.js';
import { hasTraps, type GooseRules, type Stakes } from './rules.js';

export const USUAL_AMOUNTS = { purse: 15, stake: 1, buyOutCost: 3 };
const SHORT_TRAP_TURNS = 2;
/** The Medici sheet gives this space as 26 in words, and as 25 in figures. */
const DISPUTED_OPENING = { words: 26, figures: 25 };

const noTraps = (rules: GooseRules): string | undefined =>
  hasTraps(rules) ? undefined : 'the board has no traps';

function withStakes(rules: GooseRules, amounts: Amounts, extra: Partial<Stakes> = {}): GooseRules {
  const { purse = USUAL_AMOUNTS.purse, stake = USUAL_AMOUNTS.stake } = amounts;
  if (purse <= stake) {
    throw new UserError(
      `A purse of ${purse} must be larger than the stake of ${stake}. Raise --purse or lower --stake.`,
    );
  }
  return { ...rules, stakes: { purse, stake, forfeit: false, ...rules.stakes, ...extra } };
}

export const GOOSE_HOUSE_RULES: readonly HouseRule<GooseRules>[] = [
  {
    name: 'roll-for-nines',
    summary: 'A held player still rolls, and an opening throw gets them out.',
    preventsDraws: true,
    advice: ({ seats }) => seats === 2 && 'good for two players: no draws',
    obstacle: (rules) =>
      noTraps(rules) ?? (rules.opening.jumps.length ? undefined : 'it has no opening throw'),
    apply: (rules) => ({ ...rules, heldMayRoll: true }),
  },
  {
    name: 'short-traps',
    summary: 'Each trap is only a wait of two turns.',
    preventsDraws: true,
    advice: () => 'good for young children',
    obstacle: noTraps,
    apply: (rules) => ({
      ...rules,
      spaces: rules.spaces.map((special) =>
        special?.effect === 'trap'
          ? { ...special, effect: 'wait', turns: SHORT_TRAP_TURNS }
          : special,
      ),
    }),
  },
  {
    name: 'opening-25',
    summary: 'The opening throw to 26 leads to 25.',
    obstacle: ({ opening }) =>
      opening.jumps.some(({ to }) => to === DISPUTED_OPENING.words)
        ? undefined
        : `no opening throw leads to ${DISPUTED_OPENING.words}`,
    apply: (rules) => ({
      ...rules,
      opening: {
        ...rules.opening,
        jumps: rules.opening.jumps.map((jump) =>
          jump.to === DISPUTED_OPENING.words ? { ...jump, to: DISPUTED_OPENING.figures } : jump,
        ),
      },
    }),
  },
  {
    name: 'stakes',
    summary: 'Special spaces cost a stake, and the winner takes the pot.',
    apply: (rules, amounts) => withStakes(rules, amounts),
  },
  {
    name: 'forfeit',
    summary: 'Stakes, and a displaced player pays the one who came.',
    obstacle: ({ collision }) => (collision === 'swap' ? undefined : 'nobody is ever displaced'),
    apply: (rules, amounts) => withStakes(rules, amounts, { forfeit: true }),
  },
  {
    name: 'buy-out',
    summary: 'Stakes, and a held player may pay to roll.',
    obstacle: noTraps,
    apply: (rules, amounts) => {
      const { buyOutCost = USUAL_AMOUNTS.buyOutCost, stake = USUAL_AMOUNTS.stake } = amounts;
      return withStakes(rules, amounts, { buyOutPrice: buyOutCost * stake });
    },
  },
  {
    name: 'props',
    summary: 'Each special space has something for a child to do.',
    apply: (rules) => ({ ...rules, tellsProps: true }),
  },
];
