// A family at one device. It remembers only what its members did and saw, and knows nothing of how
// the page works. `steps.js` has what they do, and `laws.js` what must then be true.

import { Browser } from "./browser.js";

export const GROWN_UPS = ["anna", "ben"];
export const CHILDREN = ["leo", "mia"];
export const VISITOR = "visitor";
const LITTLE = { leo: true, mia: "value" };

const TOTALS = `games wins points streak bestStreak wars biggestWar longestGame quickestWin
  comeback`.split(/\s+/);

const recordOf = (id) => ({
  version: 1,
  id,
  name: id,
  aliases: [],
  account: null,
  totals: Object.fromEntries(TOTALS.map((name) => [name, 0])),
  ...(id in LITTLE && { little: LITTLE[id] }),
});

const newMemory = () => ({
  flips: 0,
  skips: 0,
  /** The links that were opened for this player. */
  links: new Set(),
  /** Those that are still loading, or are on the table with no card turned. */
  untouchedLinks: [],
  /** Whether each first try was right, by deal and then by question. */
  games: new Map(),
  /** The links of those that were answered to the end. */
  ended: new Set(),
  /** The first tries of games that have since been dealt again. */
  earlier: [],
  answersGiven: 0,
  /** Some answers were given into storage that didn't work, and the page was then closed. */
  mayHaveLost: false,
});

export class Family {
  /** Who the family believes to be playing, and who it was before a class link. */
  seated = "anna";
  ownPlayer = "anna";
  /** How many times the family has asked for another game, and not yet seen one come. */
  gamesAskedFor = 1;
  deleted = new Set();
  memories = Object.fromEntries(
    [...GROWN_UPS, ...CHILDREN, VISITOR].map((id) => [id, newMemory()]),
  );
  /** Who has answered since the database last worked. */
  unstored = new Set();
  /** The last export, and what the family remembered when it was made. */
  backup;
  importsUnderWay = 0;

  constructor(design, code, bridge) {
    Object.assign(this, { design, code, bridge });
  }

  /** The four of them are on the device, Anna is seated, and Python has yet to load. */
  async moveIn() {
    await this.bridge.call("fix the dice", {});
    await this.openNewDevice();
    await this.browser.replacePlayers([...GROWN_UPS, ...CHILDREN].map(recordOf));
    this.browser.local = new Map([["war:/:settings", '{"version":1,"player":"anna"}']]);
    this.browser.session = new Map();
    await this.load();
    await this.browser.letPythonAnswer();
    await this.load();
  }

  async openNewDevice() {
    const now = this.browser?.now;
    this.browser?.page.close();
    this.browser = new Browser(this.code, this.bridge);
    this.browser.now = now ?? this.browser.now;
    await this.load();
    await this.browser.rest();
  }

  async load() {
    await this.browser.load();
    this.controls = this.design.controls(this.browser.page.parts);
    this.lastLook = undefined;
    this.importsUnderWay = 0;
  }

  get memory() {
    return this.memories[this.seated];
  }

  get isChildSeated() {
    return !GROWN_UPS.includes(this.seated);
  }

  /** Hand the seat over. A link that nobody has played goes with it to a grown-up. */
  noteSeated(id) {
    const passesLink = GROWN_UPS.includes(id) && this.seated !== VISITOR;
    const passed = passesLink && id !== this.seated ? this.memory.untouchedLinks.splice(0) : [];
    for (const link of passed) this.memories[id].links.add(link);
    this.memories[id].untouchedLinks.push(...passed);
    this.seated = id;
    if (id !== VISITOR) this.ownPlayer = id;
    this.gamesAskedFor++;
  }

  /** Look at the table, and take note if a deal has begun again. */
  look() {
    const seen = this.controls.look();
    const tries = this.memory.games.get(seen.link);
    const isPlayedAgain = this.memory.ended.has(seen.link) && (seen.question || !seen.frame.ending);
    if (tries && (isPlayedAgain || seen.frame.position === 0)) {
      this.memory.ended.delete(seen.link);
      this.memory.games.delete(seen.link);
      this.memory.earlier.push(...tries.values());
      // With no database the page can't find a game's save, so it may deal that game again.
      if (this.browser.fault === "lost") this.memory.mayHaveLost = true;
    }
    return seen;
  }

  /** Nothing is loading, so what is on the table is all that was asked for. */
  noteAtRest({ link, frame }) {
    this.gamesAskedFor = 0;
    this.memory.untouchedLinks = frame.position === 0 && this.memory.links.has(link) ? [link] : [];
  }

  /** Answer the open question, if there is one. */
  answer(isRight) {
    const { question, frame, link } = this.look();
    if (!question) return;
    const right = question === "value" ? Number(frame.you.value) : (frame.winner ?? "equal");
    const wrongSide = right === "you" ? "computer" : "you";
    const wrong = question === "value" ? right + 1 : wrongSide;
    this.controls.answer(isRight ? right : wrong);

    const tries = this.memory.games.get(link) ?? new Map();
    const key = `${frame.position} ${question}`;
    if (!tries.has(key)) tries.set(key, isRight);
    this.memory.games.set(link, tries);
    if (frame.ending && question === "side" && isRight) this.memory.ended.add(link);
    this.memory.answersGiven++;
    if (this.browser.fault && this.seated !== VISITOR) this.unstored.add(this.seated);
  }

  flip() {
    this.memory.flips++;
    this.controls.flip();
  }

  /** Have Python answer until this work has ended. */
  async finish(work) {
    let isOver = false;
    const watched = work.finally(() => {
      isOver = true;
    });
    watched.catch(() => {});
    while (!isOver) await this.browser.letPythonAnswer();
    return watched;
  }
}
