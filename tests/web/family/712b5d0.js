// How the family's hands and eyes reach release 712b5d0, which had no sessions.

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { project as today } from "./today.js";

export const project = mkdtempSync(join(tmpdir(), "war-"));
execSync("tar -x", {
  cwd: project,
  input: execSync("git archive 712b5d0 war web/src", { cwd: today, maxBuffer: 2 ** 26 }),
});
process.on("exit", () => rmSync(project, { recursive: true }));

export const table = `
  import { game } from "../game/current.js";
  import * as tutor from "../game/tutor.js";
  import { importBackup, importing } from "../storage/backup.js";
  import { ask } from "../storage/ledger.js";
  import { player, switchTo } from "../storage/players.js";
  import { isPanelOpen } from "../ui/open.js";
  export const startTable = () =>
    page.started({ game, tutor, importBackup, importing, ask, player, switchTo, isPanelOpen });`;

export function controls({ game, tutor, player, isPanelOpen, ...parts }) {
  const question = () => game.scene.value && tutor.asked(game.scene.value);
  let childsTaps = Promise.resolve();
  /** As its table did it: a child's tap flips only if no question is open by its turn. */
  function childsFlip() {
    childsTaps = childsTaps.then(game.settled).then(() => question() || game.flip());
  }
  const setMenu = (isOpen) => {
    isPanelOpen.value = isOpen;
  };
  return {
    look() {
      const scene = game.scene.value;
      const isOver = player.value.little && scene?.frame.ending && !question();
      return {
        player: player.value.id,
        isLocked: Boolean(player.value.little),
        link: scene?.deal.link,
        frame: scene?.frame,
        question: question(),
        tally: isOver ? tutor.tally(scene) : undefined,
        isPanelOpen: isPanelOpen.value,
      };
    },
    seat: parts.switchTo,
    flip: () => (player.value.little ? childsFlip() : game.flip()),
    skip: () => player.value.little || game.skipTo("end"),
    answer(given) {
      const scene = game.scene.value;
      if (typeof given !== "number") tutor.answerSide(scene, given);
      else tutor.answerValue(scene, given, { value: Number(scene.frame.you.value) });
    },
    newGame: () => game.newGame(),
    openMenu: () => setMenu(true),
    closeMenu: () => setMenu(false),
    notify() {},
    ask: parts.ask,
    importFile(file, onChange) {
      const stop = parts.importing.subscribe((state) => state && onChange(state));
      return parts.importBackup(file, "Guest").finally(stop);
    },
  };
}

export const pupilIn = async (_bridge, player) => ({ learning: player.record.learning });
