// The table: it draws the game's scenes, and turns taps and keys into the game's moves.

import { find } from "../page/dom.js";
import { hint } from "../page/notices.js";
import { settingsChanged } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { createActions } from "./actions.js";
import { watchLayout } from "./cards.js";
import { openChart } from "./chart.js";
import { bindControls, showAutoPlay } from "./controls.js";
import { bindGate } from "./gate.js";
import { bindKeyboard } from "./keyboard.js";
import { watchGame } from "./notices.js";
import { showPlayer, showPoints } from "./scoreboard.js";
import { isEndingHeld, showAgain, showScene } from "./show.js";
import { listenForGestures } from "./sound.js";
import { localVoice } from "./speech.js";

/**
 * @typedef {object} Needs
 * @property {Pick<import("../python/python.js").Python, "call">} python
 * @property {import("../game/game.js").Game} game
 * @property {import("../game/auto-play.js").AutoPlay} autoPlay
 * @property {import("../storage/players.js").Players} players
 * @property {Record<"menu" | "help" | "share", () => unknown> &
 *   {newGame: import("../game/game.js").Game["newGame"]}} open
 */

/** @param {Needs} needs */
export function createTable(needs) {
  const { game, autoPlay, players } = needs;
  const actions = createActions(needs);
  const isLittle = () => Boolean(players.current?.little);
  /** @type {{id: string, little: boolean} | undefined} */
  let seated;

  async function seatPlayer() {
    const [before, { id }] = [seated, players.current];
    seated = { id, little: isLittle() };
    showPlayer(players.current);
    find("#app").classList.toggle("little", isLittle());
    if (isLittle()) localVoice(); // The first call only starts the browser looking.
    const hasTurned = before && before.little !== isLittle();
    if (hasTurned) {
      autoPlay.stop();
      openChart(false);
      showAgain(needs);
    }
    // A win is stored before its last flip is drawn. Its points wait for the verdict.
    if (before) await game.settled();
    if (!isEndingHeld()) showPoints(players.current);
    const isLongDeal = game.scene?.latest.position === 0 && !game.scene.deal.isShort;
    const wantsNumbers = before?.id === id ? hasTurned : before && isLongDeal;
    if (isLittle() && wantsNumbers) actions.numbersGame();
  }

  let hasPlayed = false;
  game.shown.listen((scene) => {
    if (!seated) seatPlayer();
    if (scene.motion !== "hand" && scene.motion !== "auto") {
      find("#app").classList.add("dealt");
      find("#loading").hidden = true;
      // A friend's deal is never offered away.
      find("#first-offers").hidden = !players.isFirstVisit || hasPlayed || scene.origin === "link";
    }
    hasPlayed ||= scene.latest.position > 0;
    showScene(needs, scene);
  });
  players.changed.listen(seatPlayer);
  for (const signal of [autoPlay.changed, settingsChanged]) {
    signal.listen(() => showAutoPlay(autoPlay.isOn));
  }
  bindControls(actions);
  bindKeyboard(actions, isLittle);
  bindGate(() => {
    players.prefer({ little: false });
    hint(t("little.left"));
  });
  watchGame(game, actions);
  watchLayout();
  listenForGestures();

  return {
    redraw() {
      if (seated) showPlayer(players.current);
      showAutoPlay(autoPlay.isOn);
      showAgain(needs);
    },
  };
}
