/** The numbers that players set beside the house rules, by name. A list has one for each seat. */
export type Amounts = Partial<Record<string, number | readonly number[]>>;

/** One such number. Its name, with dashes, is its option. */
export interface Amount<Rules> {
  most: number;
  mayDifferBySeat?: true;
  /** What the help shows for the option's value. */
  unit: string;
  help(): string;
  /** The house rule that gives it a meaning, if it needs one. */
  houseRule?: string;
  /** Undefined where these rules have no use for it. */
  usual(rules: Rules): number | undefined;
  /** For an amount that the set-up asks about. */
  question?: { text(): string; offer(value: number): string };
}

/** A house rule changes the rules once, before play. From then on only their fields are read. */
export interface HouseRule<Rules> {
  name: string;
  /** One line, for lists and menus. */
  summary(): string;
  /** For a rule that lets players out of traps, and so prevents draws: what happens there. */
  inTrap?: () => string;
  /** A house rule that contradicts it. */
  excludes?: string;
  /** Why these rules give it nothing to act on, if so. */
  obstacle?(rules: Rules): string | undefined;
  apply(rules: Rules, amounts: Amounts): Rules;
}
