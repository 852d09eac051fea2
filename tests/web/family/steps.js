// What a family does at the device. Each step has what it takes, and when it can be done.

import { createRequire } from "node:module";
import { CHILDREN, GROWN_UPS, VISITOR } from "./family.js";

const fc = createRequire(new URL("../../../web/", import.meta.url))("fast-check");

const SUMS = "deck=40&down=1&pickup=winner&limit=2&aces=low&compare=sum";
export const LINKS = ["seed=1600", `seed=1&${SUMS}`, `seed=2&${SUMS}`, "seed=15&deck=20&limit=3"];

const isUnlocked = (family) => !family.isChildSeated;
const canStore = (family) => isUnlocked(family) && !family.browser.fault;
const here = (family, ids) => ids.filter((id) => !family.deleted.has(id));

/** The page is closed, and with it whatever it had been unable to store. */
function loseMemory(family) {
  for (const id of family.unstored) family.memories[id].mayHaveLost = true;
  family.unstored.clear();
}

/** Back or a reload opens the link in this entry of the history again. */
function reopen(family, entry) {
  const link = family.browser.entries[entry]?.url.split("#")[1];
  if (family.memory.links.has(link)) family.memory.untouchedLinks.push(link);
  family.gamesAskedFor++;
}

async function flipAndAnswer(family, isRightAtFirst) {
  await family.browser.letPythonAnswer();
  family.look();
  family.flip();
  await family.browser.letPythonAnswer();
  for (const isRight of [isRightAtFirst, true, true]) family.answer(isRight);
}

async function exportFile(family) {
  const text = await family.finish(family.controls.ask("write_backup", { settings: {} }));
  family.backup = {
    text,
    memories: structuredClone(family.memories),
    gone: new Set(family.deleted),
  };
}

const importFile = ({ controls, backup }) =>
  controls.importFile(new File([backup.text], "backup.json"), ({ answer }) => answer?.(true));

const STEPS = {
  flip: { weight: 6, run: (family) => family.flip() },

  answer: { weight: 6, takes: fc.boolean(), run: (family, isRight) => family.answer(isRight) },

  /** A child flips and answers, with Python keeping up. */
  play: {
    weight: 5,
    takes: fc.array(fc.boolean(), { minLength: 1, maxLength: 4 }),
    when: (family) => family.isChildSeated,
    async run(family, firstTries) {
      for (const isRight of firstTries) await flipAndAnswer(family, isRight);
    },
  },

  /** The same as far as the ending, unless a link has brought a long game. */
  playOn: {
    weight: 3,
    when: (family) => family.isChildSeated,
    async run(family) {
      for (let flips = 0; flips < 45 && !family.look().tally; flips++) {
        await flipAndAnswer(family, true);
      }
    },
  },

  /** A child presses its key too. */
  skip: {
    weight: 3,
    run(family) {
      if (!family.isChildSeated) family.memory.skips++;
      family.controls.skip();
    },
  },

  newGame: {
    weight: 3,
    when: (family) => isUnlocked(family) || family.look().tally,
    run(family) {
      family.gamesAskedFor++;
      family.controls.newGame();
    },
  },

  seat: {
    weight: 6,
    takes: fc.constantFrom(...CHILDREN, ...GROWN_UPS),
    when: (family, id) => !family.deleted.has(id),
    run(family, id) {
      family.noteSeated(id);
      family.controls.closeMenu();
      family.controls.seat(id);
    },
  },

  link: {
    weight: 4,
    takes: fc.constantFrom(...LINKS),
    run(family, link) {
      family.noteSeated(family.ownPlayer);
      family.memory.untouchedLinks.push(link);
      family.memory.links.add(link);
      family.browser.paste(`#${link}`);
    },
  },

  classLink: {
    weight: 1,
    takes: fc.constantFrom("yes", "value"),
    run(family, little) {
      family.noteSeated(VISITOR);
      family.memory.links.add(LINKS[1]);
      family.browser.paste(`#${LINKS[1]}&little=${little}`);
    },
  },

  back: {
    weight: 2,
    run(family) {
      if (isUnlocked(family)) reopen(family, family.browser.at - 1);
      family.browser.back();
    },
  },

  reload: {
    weight: 3,
    async run(family) {
      await family.browser.rest();
      loseMemory(family);
      reopen(family, family.browser.at);
      await family.load();
    },
  },

  python: {
    weight: 8,
    takes: fc.constantFrom(1, 2, 4, Infinity),
    run: (family, most) => family.browser.letPythonAnswer(most),
  },

  menu: { weight: 1, when: isUnlocked, run: (family) => family.controls.openMenu() },

  notice: {
    weight: 1,
    takes: fc.constantFrom("account", "update", "report"),
    run: (family, kind) => family.controls.notify(kind),
  },

  breakDatabase: {
    weight: 2,
    takes: fc.constantFrom("lost", "full"),
    async run(family, fault) {
      await family.browser.rest();
      family.browser.fault = fault;
      // A game that was stored before may be finished now, which moves its answers.
      if (family.seated !== VISITOR) family.unstored.add(family.seated);
    },
  },

  fillLocalStorage: {
    weight: 1,
    run({ browser }) {
      browser.isLocalStorageFull = true;
    },
  },

  mendStorage: {
    weight: 3,
    async run(family) {
      await family.browser.mendStorage();
      await family.browser.letPythonAnswer();
      family.unstored.clear();
    },
  },

  remove: {
    weight: 1,
    takes: fc.constantFrom(...CHILDREN, ...GROWN_UPS),
    when: (family, id) =>
      canStore(family) &&
      !family.importsUnderWay &&
      here(family, GROWN_UPS).length > 1 &&
      !family.deleted.has(id),
    async run(family, id) {
      family.deleted.add(id);
      if (id === family.seated) family.noteSeated(here(family, GROWN_UPS)[0]);
      await family.finish(family.controls.ask("remove_player", { player: id, guest_id: "guest" }));
    },
  },

  export: { weight: 1, when: (family) => canStore(family), run: exportFile },

  /** It goes on behind the next steps. It brings nothing new, unless someone has been deleted. */
  import: {
    weight: 2,
    when: (family) => canStore(family) && family.backup,
    async run(family) {
      const { memories, gone } = family.backup;
      const returning = [...family.deleted].filter((id) => !gone.has(id));
      const importing = importFile(family);
      if (returning.length) await family.finish(importing);
      family.importsUnderWay++;
      // A fault of the storage may yet refuse it.
      importing.catch(() => {}).then(() => family.importsUnderWay--);
      for (const id of returning) {
        family.deleted.delete(id);
        family.memories[id] = structuredClone(memories[id]);
      }
    },
  },

  /** The export is imported on a new device, whose guest makes way for a grown-up. */
  changeDevice: {
    weight: 1,
    when: canStore,
    async run(family) {
      await family.browser.letPythonAnswer();
      await exportFile(family);
      await family.openNewDevice();
      await family.finish(importFile(family));
      family.memories[VISITOR].games.clear();
      family.noteSeated(here(family, GROWN_UPS)[0]);
    },
  },
};

/** Lists of steps, for fast-check. After a hasty step, the next comes before storage has caught up. */
export function stepsFor(afterEach, names = Object.keys(STEPS)) {
  const commands = names.flatMap((name) => {
    const { weight, takes, when, run } = STEPS[name];
    const isHasty = fc.constantFrom(false, false, true);
    const command = fc.tuple(takes ?? fc.constant(undefined), isHasty).map(([value, hasty]) => ({
      check: (family) => !when || Boolean(when(family, value)),
      async run(family) {
        await run(family, value);
        await afterEach(family, hasty);
      },
      toString: () => `${name}(${value ?? ""})${hasty ? " hastily" : ""}`,
    }));
    return Array(weight).fill(command);
  });
  return fc.commands(commands, { maxCommands: 40, size: "max" });
}
