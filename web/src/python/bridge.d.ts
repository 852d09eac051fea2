// Written by `make types` from the annotations in war/bridge. Don't edit it.

export interface Cards {
  you: number;
  computer: number;
  table: number;
}

export interface Chart {
  counts: Array<number>;
  wars: Array<number>;
}

export interface Deal {
  rules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
  seed: string;
  link: string;
}

export interface DealName {
  seed: string;
  rules: RuleChanges;
}

/** How a game ended. `points` is what it is worth the first time. */
export interface Ending {
  winner: Side;
  reason: Reason;
  rounds: number;
  wars: number;
  cards: Cards;
  points: number;
  biggestWar: number;
  leadChanges: number;
  comeback: number;
}

/** The table after some flips. `battles` is 1 for a round's first, and 1 more for each war. */
export interface Frame {
  position: number;
  round: number;
  wars: number;
  battles: number;
  stake: number;
  tie: boolean;
  winner: Side | null;
  you: Seat;
  computer: Seat;
  looping: boolean;
  ending: Ending | null;
}

export interface Laid {
  card: string;
  down: boolean;
}

export interface Played {
  deal: Deal;
  ending: Ending;
}

export interface Reading {
  deal: Deal | null;
  ignored: Array<string>;
}

export type Reason = "short" | "all_cards" | "limit";

export type RuleChanges = Record<string, number | string>;

export interface Rulebook {
  presets: Record<string, Ruleset>;
  allowed: Record<string, Array<number | string> | Span>;
  points: number;
}

export interface RulesInForce {
  deck: number;
  down: number;
  short: string;
  pickup: string;
  upset: string;
  limit: number;
  jokers: string;
  aces: string;
  turnover: string;
  seat: string;
}

/** `rules` is what differs from Classic. `preset` holds for either seat. `ranks` rise. */
export interface Ruleset {
  rules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
}

/** `count` includes the cards just won, and `won` doesn't. `laid` ends with the card up. */
export interface Seat {
  count: number;
  deck: number;
  won: number;
  wonTop: string | null;
  turnedOver: boolean;
  laid: Array<Laid>;
}

export type Side = "you" | "computer";

export interface Span {
  least: number;
  most: number;
}

/** Each call's values, and its answer. */
export interface Calls {
  /** The deal that the page's address names, if any. */
  address: [{ text: string }, Reading];
  /** Your count after every round, and the rounds with a war. */
  chart: [{ seed: string; rules: RuleChanges }, Chart];
  daily: [{ year: number; month: number; day: number }, Deal];
  /** A checked deal. Without a seed, a fresh one. */
  deal: [{ rules: RuleChanges; seed?: string | null }, Deal];
  /** The table at position `start` and after the next flips, as far as the game goes. */
  frames: [{ seed: string; rules: RuleChanges; start: number; count: number }, Array<Frame>];
  /** The deal that someone typed or pasted. A bare word is played by the given rules. */
  pasted: [{ text: string; rules: RuleChanges }, Reading];
  /** How these deals end. */
  results: [{ deals: Array<DealName> }, Array<Played>];
  /** The presets, the values that each rule allows, and what a win earns. */
  rulebook: [{}, Rulebook];
  /** The position of the next "war", of the "end", or of a round's last flip. */
  seek: [{ seed: string; rules: RuleChanges; start: number; goal: "war" | "end" | number }, number];
}
