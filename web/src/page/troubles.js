// Which events get a notice, and when each is taken down.

import { storageProblem } from "../storage/records.js";
import { explain, t } from "../words/i18n.js";
import { find } from "./dom.js";
import { hint, notify, withdraw } from "./notices.js";
import { Problem } from "./problem.js";

export function watchStorage() {
  let hasFailed = false;
  storageProblem.subscribe((problem) => {
    hasFailed ||= Boolean(problem);
    if (problem) return notify("storage", { text: () => explain(problem) });
    withdraw("storage");
    if (hasFailed) hint(t("notice.stored"));
  });
}

/** @param {import("../game/game.js").Game} game */
export function watchGame(game) {
  /** @type {import("../game/game.js").Scene | undefined} */
  let before;

  game.failed.listen((error) => {
    if (!(error instanceof Problem)) console.error(error);
    if (game.scene) return notify("error", { text: () => explain(error) });
    // A bad link deals nothing, so that no other game can be mistaken for it.
    find("#loading").hidden = true;
    const action = { label: "action.playAnother", run: () => game.openAddress("") };
    notify("error", { text: () => explain(error), action, isPermanent: true });
  });

  game.shown.listen((scene) => {
    const { save, left } = scene;
    const isAnotherGame = save && save.id !== before?.save?.id;
    if (isAnotherGame) withdraw("error");
    if (!left) withdraw("left");
    else if (isAnotherGame) {
      const action = { label: "action.goBack", run: () => game.resume(left) };
      notify("left", { text: () => t("notice.left", { round: left.round }), action });
    }
    before = scene;
  });
}
