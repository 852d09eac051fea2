// Written by `make types` from the annotations in war/bridge. Don't edit it.

/** A player's link to the shared leaderboard. It outlives signing out. `cursor` and `check` are the server's bookmark for how much of the account's history has been read, and `caughtUp` means all of it. `wasEnded` means that the server signed it out. */
export interface Account {
  id: string;
  name: string;
  signedIn: boolean;
  cursor: number;
  check?: string;
  caughtUp?: boolean;
  wasEnded?: boolean;
  standing?: Record<string, Standing>;
}

/** For each kind of game, the cards that have turned, by names such as "7 8" or "sameTop". */
export interface Album {
  version: 1;
  kinds: Record<string, Record<string, "silver" | "gold">>;
}

/** A square for the kind of game that was asked for, and for each other that has a card. The child has earned so many `animals`, and has turned `towardsNext` of the `needed` cards. */
export interface AlbumPages {
  squares: Array<Square>;
  animals: number;
  towardsNext: number;
  needed: number;
}

/** What was answered in one game on one day. `at` is the time of the first answer. An answer such as "7,5 6,6 you 12" gives the child's numbers, the opponent's, the side that was tapped, and the value that was given. A "-" stands for a tap or a value that there wasn't. */
export interface Answered {
  at: number;
  day: string;
  right: number;
  asked: number;
  answers: Array<string>;
}

/** What a challenge's link is to this player. If they sent it, `own` is their side of it. */
export interface Arrival {
  own: Save | null;
  challenge: Challenge;
}

/** `score` comes with a challenge, and `streak` with a daily deal. */
export interface Award {
  points: number;
  reason: "won" | "lost" | "replay" | "custom" | "seat";
  score?: Score;
  streak?: number;
}

/** The share of games that have `least` to `most` rounds. */
export interface Band {
  least: number;
  most: number;
  share: number;
}

export interface Bar {
  filled: number;
  parts: number;
}

/** Two bars of one length. `cuts` is a number of finer pieces that fits both, or else 0. */
export interface Bars {
  kind: "bars";
  you: Bar;
  computer: Bar;
  cuts: number;
  marksMissing: boolean;
}

export interface Batch {
  games: Array<Upload>;
}

export interface Cards {
  you: number;
  computer: number;
  table: number;
}

/** `friend` is what this player calls the other, and `sender` the name in the link. Either may be unknown. `match` is the same for all games between the two, on both devices. `at` is when this player sent or opened it. Release 2.0 had neither. */
export interface Challenge {
  role: "sent" | "received";
  friend: string | null;
  sender: string | null;
  match?: string;
  at?: number;
}

/** `wins` is the share of these games that you win. `level` is the share won as a tie. */
export interface Chance {
  games: number;
  wins: number;
  level: number;
}

/** Each point is a round, and by how many cards you led after it. `wars` are rounds too. */
export interface Chart {
  points: Array<[number, number]>;
  wars: Array<number>;
}

/** What has been chosen for a player. A `little` player is a child, whose table is locked. Release 2.0 also wrote "value" for one. `voice` is whether the cards are said aloud to them. The visitor of a `little=yes` link `onlyTaps`, and is never asked what their own cards make. */
export interface Choices {
  avatar?: string;
  little?: boolean | "value";
  voice?: boolean;
  onlyTaps?: boolean;
}

/** A game as a file or a server names it: finished, or standing at a position. */
export interface Claim {
  challenge?: Challenge;
  day?: string;
  little?: boolean;
  seed: string;
  rules: RuleChanges;
  finishedAt?: number;
  position?: number;
  updatedAt?: number;
  origin?: "fresh" | "link" | "tutor";
  vs?: string;
  chosen?: string;
  answers?: Array<FirstTry>;
}

/** The answer to a doubt about the two players with these ids. */
export interface Consent {
  giver: string;
  taker: string;
  yes: boolean;
}

/** A file that has been checked. `games` counts the claims of all the parts. What is `unread` is also among the records to set `aside`. */
export interface Contents {
  profiles: Array<Profile>;
  parts: Array<Part>;
  games: number;
  settings: unknown;
  aside: Array<unknown>;
  unread: Array<Unread>;
}

/** What a history comes to besides its totals, so that it seldom has to be read. It covers `games` games, the last of which ended at `until`. `days` are those whose daily deal was played on the day. `replays` has the time and the link of each game that was one. */
export interface Counted {
  games: number;
  until: number;
  days: Array<string>;
  challenges: Array<MatchGame>;
  replays: Array<Array<number | string>>;
}

export interface DayTotal {
  day: string;
  right: number;
  asked: number;
}

/** `day` is the date of a daily deal, such as "2027-03-28". A deal with a `challenge` is played against a friend, and any other against the computer. One that `isTutors` was dealt to be played with questions. `chosen` is the numbers to practise with it, and `chosenKeys` what a class link adds to `link` for them. */
export interface Deal {
  rules: RuleChanges;
  houseRules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
  sign: string;
  kind: KindOfGame;
  warNeeds: number;
  isRace: boolean;
  isShort: boolean;
  seed: string;
  link: string;
  day?: string;
  challenge?: Challenge;
  isTutors?: boolean;
  chosen?: string;
  chosenKeys?: string;
}

/** Are these two the same person? If so, all that is the giver's joins the taker's. After a Yes, the list of players has the name that `stays`, and not the one that `leaves`. */
export interface Doubt {
  giver: Portrait;
  taker: Portrait;
  stays: string | null;
  leaves: string | null;
  staysChild: boolean;
}

/** What one game brought. Animals are numbered from 0, in the order in which they come. */
export interface Earned {
  cards: Array<FactCard>;
  animals: Array<number>;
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

/** A record and its key. The page says whether a save `isUnderWay`, since it has to know that before Python is up. */
export interface Entry {
  key: any;
  record: any;
  isUnderWay?: boolean;
}

/** A worked round, which the child's side wins: each side's ranks, and what they are worth. */
export interface Example {
  you: Array<string>;
  computer: Array<string>;
  values: [number, number];
}

/** `fact` is two ranks as they are read, or the name of a kind of pair. The card `shows` what the ranks make, or the higher of them, or a pair of that kind. */
export interface FactCard {
  fact: Array<string>;
  shows: Array<string>;
  state: "faceDown" | "silver" | "gold" | "known" | "mixedUp" | "unsure" | "notSeen";
}

/** What a child first answered: the side tapped, or the value given for their own cards. `at` and `day` are by the device's clock. A question `isSolved` once the child has answered it rightly, at this try or a later one. */
export interface FirstTry {
  position: number;
  given: "you" | "computer" | "equal" | number;
  at: number;
  day: string;
  isSolved: boolean;
}

/** The table after some flips. `battles` is 1 for a round's first, and 1 more for each war. `winner` holds the higher value, except in an `upset`, where the lowest beats the highest. `best` is the highest face-down card of a war just won. `roundsLeft` is given only in the last COUNTDOWN rounds before the limit. `middle` is the chosen number that lies between the sides, which is part of each one's `value` but not of its `numbers`. */
export interface Frame {
  position: number;
  round: number;
  wars: number;
  battles: number;
  stake: number;
  tie: boolean;
  winner: Side | null;
  upset: boolean;
  right: RightAnswers;
  you: Half;
  computer: Half;
  looping: boolean;
  ending: Verdict | null;
  best?: string;
  roundsLeft?: number;
  middle?: number;
}

/** A grown-up has said "this is the last game". It holds `until` a time the next morning. The goodnight itself `hasBegun` once that game has ended. */
export interface Goodnight {
  until: number;
  hasBegun: boolean;
}

/** `total` is what this group and those before it make, if the strategy says so. */
export interface Group {
  role: "first" | "added" | "removed";
  total: number | null;
}

/** Groups with `each` dots. Those that aren't removed make the `result`. */
export interface Groups {
  kind: "groups";
  each: number;
  groups: Array<Group>;
  result: number;
}

/** One side of the table. `count` includes the cards just won, and `won` doesn't. `laid` ends with the one or two cards that decide, in the order that they are read. `numbers` are theirs in the same order, and `value` is what they are worth, such as "12" or "1/2". */
export interface Half {
  count: number;
  deck: number;
  won: number;
  turnedOver: boolean;
  laid: Array<Laid>;
  numbers: Array<number>;
  value: string;
}

/** Your `comeback`, your `peak` or your biggest `war`, or where the winner's `lead` began. `cards` is the war's stake, or else the gap between the sides. `lead` is as in a chart. */
export interface Highlight {
  kind: "comeback" | "peak" | "war" | "lead";
  round: number;
  cards: number;
  lead: number;
}

/** `numbers` go into the strategy's words. */
export interface Hint {
  strategy: string;
  numbers: Record<string, number>;
  picture: Pips | Ladder | Line | Groups | Bars;
}

/** An account, as the server names it. */
export interface Identity {
  id: string;
  name: string;
}

/** What a game practises. war/tutor/kinds.py says what these mean. In a game that `isFraction`, a side's cards lie one above the other. With chosen numbers, a side has one card, but `compare` and `sign` are still those of what is worked out. */
export interface KindOfGame {
  name: string;
  fromAge: number;
  tile: string;
  looks: "table" | "pips" | "names";
  compare: string;
  sign: string;
  toChoose: NumbersToChoose | null;
  hasValue: boolean;
  isFraction: boolean;
  knowsTables: boolean;
}

/** The ranks in force, rising, and the index of each side's. */
export interface Ladder {
  kind: "ladder";
  ranks: Array<string>;
  you: number;
  computer: number;
}

export interface Laid {
  card: string;
  down: boolean;
}

export interface LastGame {
  winner: Side;
  rounds: number;
}

/** For each kind of game, what was answered in its games, the oldest first. */
export interface Learning {
  version: 1;
  kinds: Record<string, Array<Answered>>;
}

/** The game that was left for this one, and where this one then stood. */
export interface Left {
  link: string;
  position: number;
}

/** A number line from `start` to `end`, with a hop from each of the `stops` to the next. The `result` is the last stop or, if the line `countsHops`, the number of hops. The `named` numbers are written under the line. */
export interface Line {
  kind: "line";
  start: number;
  end: number;
  stops: Array<number>;
  named: Array<number>;
  countsHops: boolean;
  result: number;
}

/** `rules` are those of its latest game, and `last` is the latest that was finished. `sender` is the name that this player last signed with here, and is missing if they have never sent a game. The `move` is theirs to "play", or to send a "rematch", or else to "wait" for one. `toPlay` is the unfinished game that has waited longest. */
export interface Match {
  friend: string | null;
  won: number;
  lost: number;
  id: string;
  seeds: Array<string>;
  rules: RuleChanges;
  last: LastGame | null;
  toPlay: MatchGame | null;
  move: "play" | "rematch" | "wait";
  sender?: string | null;
}

/** A game against a friend. It has a `winner` and `rounds` once it is finished. */
export interface MatchGame {
  seed: string;
  rules: RuleChanges;
  at: number;
  challenge: Challenge;
  winner?: Side;
  rounds?: number;
}

/** Either what was `added`, or `doubts`: questions to answer first, with nothing changed yet. */
export interface Merged {
  added: Summary | null;
  doubts: Array<Doubt>;
}

/** A question that was missed at the first try. `you` and `computer` are each side's ranks. */
export interface Miss {
  position: number;
  question: "value" | "side";
  you: Array<string>;
  computer: Array<string>;
  right: "you" | "computer" | "equal" | number;
}

/** Milliseconds since 1970, which a spreadsheet shows as the device's local date and time. */
export interface Moment {
  time: number;
}

/** The player who has the name that was typed for a child. */
export interface Named {
  player: string;
  isChild: boolean;
}

/** `key` is their key in a link. */
export interface NumbersToChoose {
  key: string;
  numbers: Array<number>;
}

/** `level` is the share that end level. `aces` has a chance for 0 to 4 in your opening hand. */
export interface Odds {
  rules: RuleChanges;
  houseRules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
  sign: string;
  kind: KindOfGame;
  warNeeds: number;
  isRace: boolean;
  isShort: boolean;
  rounds: number;
  wars: number;
  minutes: number;
  atLimit: number;
  wins: number;
  games: number;
  final: boolean;
  level: number;
  aces: Array<Chance>;
  bands: Array<Band>;
}

/** Each of `answers` is a call's name, its values and its answer. */
export interface Opening {
  deal: Deal;
  answers: Array<[string, Record<string, unknown>, unknown]>;
}

/** Some of the games of the profile with this index. `done` counts those before it. */
export interface Part {
  profile: number;
  done: number;
  claims: Array<Claim>;
}

/** `wars` is the same from both seats, so it can't tell who won. `cards` does tell. */
export interface Pictures {
  wars: string;
  cards: string;
}

/** Two rows of pips to count, on a grid that is `longest` wide. */
export interface Pips {
  kind: "pips";
  longest: number;
  you: number;
  computer: number;
}

export interface Place {
  rank: number;
  id: string;
  name: string | null;
  avatar: string;
  points: number;
}

/** The guest has no name. `unknown` keeps games under rules that this release can't play. */
export interface Player {
  avatar?: string;
  little?: boolean | "value";
  voice?: boolean;
  onlyTaps?: boolean;
  dealt?: string;
  confusions?: Record<string, number>;
  learning?: Learning;
  album?: Album;
  version: 1;
  id: string;
  name: string | null;
  aliases: Array<string>;
  totals: Totals;
  account: Account | null;
  counted?: Counted;
  unknown?: Array<Claim>;
  goodnight?: Goodnight | null;
}

/** What tells two players apart, even under one name. `lastPlayed` is a time. An account has no `avatar`: its animal was dealt on this device, and so shows nothing. */
export interface Portrait {
  id: string;
  name: string | null;
  avatar: string | null;
  isChild: boolean;
  account: string | null;
  games: number;
  saves: number;
  lastPlayed: number | null;
}

/** One that `hasEdge` clearly favours the first seat. */
export interface Preset {
  rules: RuleChanges;
  houseRules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
  sign: string;
  kind: KindOfGame;
  warNeeds: number;
  isRace: boolean;
  isShort: boolean;
  rounds: number;
  wars: number;
  minutes: number;
  atLimit: number;
  wins: number;
  hasEdge: boolean;
}

export interface Profile {
  avatar?: string;
  little?: boolean | "value";
  voice?: boolean;
  onlyTaps?: boolean;
  dealt?: string;
  confusions?: Record<string, number>;
  learning?: Learning;
  album?: Album;
  id: string;
  name: string | null;
  aliases: Array<string>;
  account: Identity | null;
}

/** `days` are the last on which the child played, the oldest first. `topics` are the present kind of game, and then the others of which the record says anything. `hasOnlyTaps` says that the game's facts need values, and that the child has given none. */
export interface Progress {
  kind: string;
  today: DayTotal;
  days: Array<DayTotal>;
  topics: Array<Topic>;
  habit: string | null;
  shortcut: Shortcut | null;
  hasOnlyTaps: boolean;
  step: Step | null;
}

/** All that the tutor is told about a child. */
export interface Pupil {
  learning?: Learning;
  confusions?: Record<string, number>;
  album?: Album;
}

export interface Query {
  store: "players" | "results" | "saves" | "setAside";
  player?: string;
  link?: string;
  uploaded?: number;
  most?: number;
  newestFirst?: boolean;
}

/** Something rare about a game: one game in `oneIn` has at least `count` of this `kind`. For the kind "short", one game in `oneIn` ends within `count` rounds. */
export interface Rarity {
  kind: "chain" | "short" | "long" | "wars" | "peace" | "comeback" | "lead_changes" | "level" | "loop";
  count: number;
  oneIn: number;
}

/** A query that a decision declares. Each field named in `by` is filled in from the call's arguments, or from its `save` argument. */
export interface Read {
  store: "players" | "results" | "saves" | "setAside";
  player?: string;
  link?: string;
  uploaded?: number;
  most?: number;
  newestFirst?: boolean;
  name: string;
  by: Array<string>;
  isRare?: boolean;
}

/** What a link says. `offer` is another deal that may have been meant. A class link has `little`, which is how its visitor is to be asked. */
export interface Reading {
  deal: Deal | null;
  ignored: Array<string>;
  offer?: Deal;
  little?: "yes" | "value";
}

export type Reason = "short" | "all_cards" | "limit";

/** A child who earned no other `praise` has still "finished". */
export interface Recap {
  praise: "perfect" | "well" | "finished";
  missed: Array<Miss>;
}

export interface ReplayedPart {
  results: Array<Result>;
  saves: Array<Save>;
  unknown: Array<Claim>;
  damaged: Array<Claim>;
  profile: number;
}

export interface Reply {
  writes: Array<Write>;
  answer: any;
}

/** `isOverLimit` remembers that the day's allowance has run out. */
export interface Request {
  method: "GET" | "POST";
  route: string;
  body?: Batch;
  isOverLimit: boolean;
}

/** A finished game. `uploaded` is a number because an index can't hold a boolean. */
export interface Result {
  challenge?: Challenge;
  day?: string;
  little?: boolean;
  version: 1;
  player: string;
  finishedAt: number;
  link: string;
  seed: string;
  rules: RuleChanges;
  preset: string | null;
  ending: Ending;
  uploaded: 0 | 1;
  saveId?: string;
}

/** What a child should answer at a flip. It has only the questions that the game can ask. */
export interface RightAnswers {
  side?: Side | "equal";
  value?: number;
}

export type RuleChanges = Record<string, number | string>;

/** `own` is the family's own mix, if it has one. */
export interface Rulebook {
  presets: Record<string, Preset>;
  groups: Record<string, Array<string>>;
  own: Ruleset | null;
  allowed: Record<string, Array<number | string> | Span>;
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
  compare: string;
}

/** `rules` is what differs from Classic, and `houseRules` the same without the seat. `preset` holds for either seat. `ranks` rise. `sign` stands between a side's two cards, and is empty where a side turns up one. In a game that `isRace`, the aim is to lead at the limit. A game `isShort` if its round limit is no higher than Quick's. The tutor deals only those. */
export interface Ruleset {
  rules: RuleChanges;
  houseRules: RuleChanges;
  inForce: RulesInForce;
  preset: string | null;
  cards: number;
  ranks: Array<string>;
  sign: string;
  kind: KindOfGame;
  warNeeds: number;
  isRace: boolean;
  isShort: boolean;
}

/** One playing of a deal. `position` counts flips, and `round` is only for listing it. A game with questions holds its `answers`, and any `chosen` numbers, such as "times=3,4,8". Finishing it adds its `award`, `tally` and `recap`, and what it `earned` for the album. A challenge that `isPutAway` is in no list until it is opened again. */
export interface Save {
  version: 1;
  id: string;
  player: string;
  link: string;
  seed: string;
  rules: RuleChanges;
  position: number;
  round: number;
  finished: boolean;
  awarded: number;
  updatedAt: number;
  award?: Award;
  challenge?: Challenge;
  origin?: "fresh" | "link" | "tutor";
  left?: Left;
  isPutAway?: boolean;
  chosen?: string;
  answers?: Array<FirstTry>;
  tally?: Tally;
  recap?: Recap;
  earned?: Earned;
}

/** A player's challenges against one friend. */
export interface Score {
  friend: string | null;
  won: number;
  lost: number;
}

/** A shortcut that a child takes, and the latest round in which it led them wrong. `you` and `computer` are each side's ranks. `given` and `right` are both taps, or both values. */
export interface Shortcut {
  name: string;
  you: Array<string>;
  computer: Array<string>;
  given: "you" | "computer" | "equal" | number;
  right: "you" | "computer" | "equal" | number;
}

export type Side = "you" | "computer";

/** The account's player. If `isInDoubt`, they may be the same person as the one who asked. */
export interface SignedIn {
  player: string;
  isInDoubt: boolean;
}

export interface Span {
  least: number;
  most: number;
}

/** In a table, the `heads` name both the rows and the columns. Other looks have one row. */
export interface Square {
  kind: string;
  heads: Array<string>;
  rows: Array<Array<FactCard>>;
}

/** What the page keeps of a player in localStorage, for until the database has been read. */
export interface StandIn {
  avatar?: string;
  little?: boolean | "value";
  voice?: boolean;
  onlyTaps?: boolean;
  id: string;
  name: string | null;
  goodnight?: Goodnight | null;
}

export interface Standing {
  points: number;
  rank: number | null;
}

export interface Step {
  way: "up" | "back";
  kind: string;
}

/** `days` in a row up to today or, while today's deal still waits, up to yesterday. */
export interface Streak {
  days: number;
  today: Result | null;
}

/** `joined` names the players here who were said to be the same as one in the file. */
export interface Summary {
  games: number;
  saves: number;
  unknown: number;
  joined: Array<string | null>;
  players: number;
  damaged: number;
}

/** How many of a game's questions a child got right at the first try. */
export interface Tally {
  right: number;
  asked: number;
}

/** Today's estimate of one kind of game. The child knows `known` of its `facts`. */
export interface Topic {
  kind: string;
  heads: Array<string>;
  rows: Array<Array<FactCard>>;
  facts: number;
  known: number;
  mixesUp: Array<FactCard>;
}

export interface Totals {
  games: number;
  wins: number;
  points: number;
  streak: number;
  bestStreak: number;
  wars: number;
  biggestWar: number;
  longestGame: number;
  quickestWin: number;
  comeback: number;
}

/** Median rounds, mean wars, and the shares of games that reach the limit and that you win. `minutes` is about how long such a game takes by hand. */
export interface Typical {
  rounds: number;
  wars: number;
  minutes: number;
  atLimit: number;
  wins: number;
}

/** A record to set aside: some `keys` of the player with this `name`, just as they were found. `key` is their place in the file, such as "players[0].games[2]". */
export interface Unread {
  version: 1;
  key: string;
  name: string | null;
  keys: Array<string>;
  record: Record<string, any>;
}

export interface Upload {
  seed: string;
  rules: RuleChanges;
  finished_ms: number;
}

/** An ending, and what it takes to explain it. A war needs `needed` cards. `loop` is the round from which the cards went in circles. */
export interface Verdict {
  winner: Side;
  reason: Reason;
  rounds: number;
  wars: number;
  cards: Cards;
  points: number;
  biggestWar: number;
  leadChanges: number;
  comeback: number;
  cause: "all_cards" | "short" | "both_short" | "one_card" | "limit" | "loop";
  level: boolean;
  needed: number;
  loop: number | null;
  rarity: Rarity | null;
  chart: Chart;
  moment: Highlight | null;
}

/** A record to store under a key. With a null record, the key is deleted. */
export interface Write {
  key: any;
  record: any;
  isUnderWay?: boolean;
  store: "players" | "results" | "saves" | "setAside";
}

/** Each one's values and answer. */
export interface Calls {
  /** The deal that the page's address names, if any. */
  address: [{ text: string }, Reading];
  /** A fair deal that nobody has seen, with the sender in the first seat. A rematch is given its `match`. Any other challenge begins one. */
  challenge: [{ rules: RuleChanges | string; sender: string; friend: string; match?: string | null }, Deal];
  /** The game as far as a position. Any more would give away how it goes on. */
  chart: [{ seed: string; rules: RuleChanges; position: number }, Chart];
  /** Asked before a file is read into memory. */
  check_backup_size: [{ size: number }, null];
  /** What follows the # in a teacher's link. Chosen numbers imply the rules and the rest. */
  class_link: [{ kind: string; same_deal: boolean; chosen?: string | null }, string];
  /** Make a decision. Gives None if it needs its rare reads too. */
  consult: [{ decision: string; values: Record<string, unknown>; found: Record<string, Array<Entry>>; stand_ins: Array<StandIn> }, Reply | null];
  /** The daily deal. It is Quick, so that it can be tapped through in two minutes. */
  daily: [{ year: number; month: number; day: number }, Deal];
  /** A checked deal. Without a seed, a fresh one against the computer, so in the first seat. */
  deal: [{ rules: RuleChanges; seed?: string | null; chosen?: string | null }, Deal];
  /** What to show before a child's first game. */
  example: [{ seed: string; rules: RuleChanges; chosen?: string | null }, Example];
  /** The table at position `start` and after the next flips, as far as the game goes. */
  frames: [{ seed: string; rules: RuleChanges; start: number; count: number; chosen?: string | null }, Array<Frame>];
  /** The way to an answer that was missed. Where cards make a value, a child who misses the side is shown how to work out the opponent's. */
  hint: [{ seed: string; rules: RuleChanges; position: number; question: "value" | "side"; chosen?: string | null }, Hint];
  /** The kinds of game by name, the easiest first. */
  kinds_of_game: [{}, Record<string, Ruleset>];
  /** A fresh deal, picked for this child. If the rules make too long a game for a child, the kind that they last played is dealt instead. */
  next_deal: [{ pupil: Pupil; rules: RuleChanges; chosen?: string | null }, Deal];
  /** Play some more games by these rules, and give the figures of all of them so far. */
  odds: [{ rules: RuleChanges }, Odds];
  /** The columns' names, and a row for each of the games that `odds` gave figures of. */
  odds_rows: [{ rules: RuleChanges; games: number }, Array<Array<string | number | Moment | null>>];
  /** With the first `count` frames. Without a seed, a fresh one. */
  opening: [{ rules: RuleChanges; count: number; seed?: string | null }, Opening];
  /** The link to this game from the opposite chair. Only a challenge that was sent is signed. */
  other_seat: [{ seed: string; rules: RuleChanges; challenge?: Challenge | null }, string];
  /** The deal that someone typed or pasted. A bare word is played by the given rules. */
  pasted: [{ text: string; rules: RuleChanges | string }, Reading];
  /** The game in equal stretches: how many wars each had, and your cards at its end. */
  pictures: [{ seed: string; rules: RuleChanges }, Pictures];
  /** The name of each mix of rules, for a list of saves. */
  presets: [{ mixes: Array<RuleChanges> }, Array<string | null>];
  pupil_album: [{ pupil: Pupil; kind?: string | null }, AlbumPages];
  /** The report for a parent. `rules` and `chosen` are of the child's game, if they have one. */
  pupil_progress: [{ pupil: Pupil; today: string; rules?: RuleChanges | null; chosen?: string | null }, Progress];
  /** Check a whole file's shape. An error names the place, such as `players[0].games[2]`. */
  read_backup: [{}, Contents];
  /** What each decision must be brought. */
  reads: [{}, Record<string, Array<Read>>];
  /** A long file is played in parts, so that progress can be shown. */
  replay_part: [{ profile: number; claims: Array<Claim> }, ReplayedPart];
  /** The presets, the groups in which they are offered, and the rules that a player may change. */
  rulebook: [{ own?: RuleChanges | null }, Rulebook];
  /** The position of the next "war", of the "end", or of a round's last flip. Looking for a war never ends the game: with none left, it stops at the last flip but one. */
  seek: [{ seed: string; rules: RuleChanges; start: number; goal: "war" | "end" | number }, number];
}

/** Each one's values and answer. */
export interface Decisions {
  /** The two players to ask about, or None if one of them has gone. */
  account_doubt: [{ player: string; owner: string }, Doubt | null];
  /** Add a little player, unless someone has this name. That player is left as they are. */
  add_child: [{ new_id: string; name: string; animals: Array<string> }, Named];
  add_player: [{ new_id: string; name: string; animals: Array<string> }, null];
  /** Take each save that can't be played out of the way, erasing none. Returns the cause. */
  check_saves: [{ player: string }, "save_damaged" | "save_newer" | null];
  /** The player's streak, and today's result if there is one. `link` is today's deal. */
  daily_streak: [{ player: string; day: string; link: string }, Streak];
  device_board: [{}, Array<Place>];
  /** Record a game that has just ended, and give back its save, finished. If several tabs end one game, only the first adds to the player's record. */
  finish: [{ save: Save; minutes_east: number }, Save];
  /** The ending to show when Back leads to a game whose save has gone, if that game is over. An import or another tab may have finished the deal under another id, and that counts too. */
  finished_game: [{ player: string; link: string; save_id: string }, Save | null];
  /** Unlink an account from its player, who keeps the games. */
  forget_account: [{ account: string }, null];
  /** Remove a game, so that its deal can begin afresh. Its answers stay with the player. */
  give_up: [{ player: string; link: string }, null];
  /** The user says that these two are one person. `player` gets all that is the `owner`'s. Returns whether they were joined. Another tab may have made that impossible meanwhile. */
  join_account: [{ player: string; owner: string }, boolean];
  /** The numbers of a player's latest lesson of this kind, if it had any. */
  last_chosen: [{ player: string; kind: string }, string | null];
  /** Make an existing player a child. The page asks for confirmation first. */
  make_child: [{ player: string; guest_id: string }, null];
  matches: [{ player: string }, Array<Match>];
  /** `guest_word` is the page's word for a guest, to name a second one by. */
  merge_backup: [{ profiles: Array<Profile>; parts: Array<ReplayedPart>; aside: Array<unknown>; consents: Array<Consent>; guest_word: string }, Merged];
  /** Give the friend a new name, in every game of the match that has this seed. */
  name_friend: [{ player: string; seed: string; name: string }, null];
  /** Take in the answer to the last request, and give the next. None when there is no more. */
  next_request: [{ player: string; account: string; last?: Request | null; answer?: any }, Request | null];
  /** Run at every start. It scores kept games whose rules this release knows, recounts stale totals, and makes sure that there is a grown-up. */
  open_ledger: [{ guest_id: string }, null];
  prefer: [{ player: string; choices: Choices }, null];
  /** A child's answers so far, from finished and unfinished games alike. */
  pupil: [{ player: string }, Pupil];
  /** Find a link's match, so that the friend has the name that this player knows them by. */
  receive: [{ player: string; seed: string; challenge: Challenge }, Arrival];
  /** Run when the database works again, since the totals made meanwhile lacked its games. If it was lost from the start, `stand_ins` played in place of the stored players. What they answered, their voice and their goodnight now go to the real ones. `saves` are stored ones that a game finished meanwhile has replaced, and their answers are kept too. */
  recover: [{ stand_ins: Array<Player>; saves: Array<Save> }, null];
  /** Delete a player, with all their games and answers. */
  remove_player: [{ player: string; guest_id: string }, null];
  /** A challenge that was sent is only put away, since its link must still open this side. */
  remove_save: [{ player: string; link: string }, null];
  rename_player: [{ player: string; name: string }, null];
  /** Turn "this is the last game" on or off. If that game is already over, it is goodnight now. */
  set_last_game: [{ player: string; is_last: boolean; now: number; minutes_east: number }, null];
  /** The server has just signed this account in. Find its player on this device, or make one. That happens before any question is put, so closing the question loses nothing. */
  sign_in: [{ player: string; account: Identity; new_id: string; animals: Array<string> }, SignedIn];
  /** Returns whether the account was signed in. The player stays linked to it, so whoever signs in next doesn't get this player's games. */
  sign_out: [{ account: string; was_ended?: boolean }, boolean];
  /** Run once, to give earlier releases' saves today's shape. Release 1 stored a challenge as `vs`. Release 2.0 kept each game's answers apart from its save, in `lessons`. Those of a player who has been deleted are dropped. */
  upgrade_saves: [{ lessons: Array<any>; minutes_east: number }, null];
  /** The export file's text. It holds no points, since an import plays each game again. */
  write_backup: [{ settings: unknown }, string];
  /** A row for each game, for a spreadsheet. `root` is the site's address. */
  write_history: [{ player: string; root: string }, Array<Array<string | number | Moment | null>>];
}
