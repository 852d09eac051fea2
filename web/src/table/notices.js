// Notices about where the table stands: in the past, in a replay, or in a loop.

import { notify, withdraw } from "../page/notices.js";
import { t } from "../words/i18n.js";

/** @param {import("../game/game.js").Game} game @param {import("./actions.js").Actions} actions */
export function watchGame(game, actions) {
  let loopTold = false;
  game.shown.listen(({ deal, frame, latest, mode }) => {
    if (mode === "live") withdraw("mode");
    else {
      const text = () => t(`notice.${mode}`, { round: frame.round });
      const action = { label: "action.return", run: actions.returnToGame };
      notify("mode", { text, action, isPermanent: true });
    }

    const isLooping = latest.looping && !latest.ending;
    if (!isLooping) withdraw("loop");
    else if (!loopTold) {
      const text = () => t("notice.loop", { limit: deal.inForce.limit });
      notify("loop", { text, action: { label: "action.verdict", run: actions.skip } });
    }
    loopTold = isLooping;
  });
}
