// Which of the game's events get a notice, and when each is taken down.

import { storageTrouble } from "../storage/database.js";
import { explain, t } from "../words/i18n.js";
import { find } from "./dom.js";
import { notify, withdraw } from "./notices.js";
import { Problem } from "./problem.js";

/** The way back stays on show for this many flips. After that it is in the menu. */
const FLIPS_TO_SETTLE = 5;

/** @param {import("../app.js").App} app */
export function watchForNotices({ controller }) {
  const troublesTold = new Set();
  let game = "";
  let openedAt = 0;

  storageTrouble.listen((problem) => {
    if (troublesTold.has(problem.code)) return;
    troublesTold.add(problem.code);
    notify("storage", { text: () => explain(problem) });
  });

  controller.failed.listen((error) => {
    if (!(error instanceof Problem)) console.error(error);
    if (controller.scene) return notify("error", { text: () => explain(error) });
    // A bad link deals nothing, so that no other game can be mistaken for it.
    find("#loading").hidden = true;
    const action = { label: "action.playAnother", run: () => controller.openAddress("") };
    notify("error", { text: () => explain(error), action, isPermanent: true });
  });

  controller.ignored.listen((parts) => {
    notify("ignored", { text: () => t("link.ignored", { parts: parts.slice(0, 3).join(", ") }) });
  });

  controller.left.listen((save) => {
    const action = { label: "action.goBack", run: () => controller.resume(save) };
    notify("left", { text: () => t("notice.left", { round: save.round }), action });
  });

  controller.shown.listen(({ latest, save }) => {
    if (save && save.id !== game) {
      // Tapping New game twice must not lose the way back.
      const isStillFresh = latest.position === 0 && openedAt === 0;
      for (const kind of ["error", "ignored", ...(isStillFresh ? [] : ["left"])]) withdraw(kind);
      game = save.id;
      openedAt = latest.position;
    }
    if (latest.position > openedAt + FLIPS_TO_SETTLE) withdraw("left");
  });
}
