// The table. It is cleared and set afresh for each session, and whenever a game with questions
// follows one without. All that follows a session's state or listens for its taps ends with that.

import { computed, effect, untracked } from "@preact/signals-core";
import { follow, task } from "../tasks.js";
import { avatarOf, COMPUTER, FRIEND } from "../ui/avatars.js";
import { find, setText } from "../ui/dom.js";
import { openPanel } from "../ui/open.js";
import { pictureUrl } from "../ui/pictures.js";
import { t } from "../words/i18n.js";
import { friendOf } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { clearCards, placeCards } from "./cards.js";
import { setForGrownUp } from "./controls.js";
import { preloadFaces } from "./faces.js";
import { keepFocusOffButtons } from "./keyboard.js";
import { setForQuestions } from "./little/little.js";
import { play } from "./motion.js";
import { followNotices } from "./notices.js";
import { field, findTable, watchLayout } from "./parts.js";
import { clearScoreboard } from "./scoreboard.js";
import { dealOrGlance, followStart } from "./start.js";

/** @import { Session } from "../game/session.js" */
/** @import { App } from "../main.js" */
/** @import { Table } from "./parts.js" */

/** @param {App} app */
export function startTable(app) {
  const table = findTable(app);
  find("#no-script").remove();
  watchLayout(table, () => placeCards(table));
  keepFocusOffButtons(table.root);
  followNotices(app);
  app.python.started().then(preloadFaces);

  app.seat.session.subscribe((session) => {
    task((run) => {
      const isAsking = session.isAsking.value;
      untracked(() => setTable(app, table, { ...session, signal: run }, isAsking));
    }, session.signal);
  });

  let wasPlayable = false;
  effect(() => {
    if (wasPlayable || !app.seat.session.value.deal.value) return;
    wasPlayable = true;
    performance.mark("war:playable");
  });
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {Session} session
 * @param {boolean} isAsking
 */
function setTable(app, table, session, isAsking) {
  table.isAsking = isAsking;
  table.root.classList.toggle("little", isAsking);
  table.root.classList.toggle("unlocked", !session.isLocked);
  find("#player").inert = session.isLocked;
  followDeal(table, session);
  followPlayers(table, session);
  followStart(app, table, session);
  if (!session.isLocked) bindPanels(app, table, session.signal);
  if (session.grownUp && !isAsking) setForGrownUp(app, table, session, session.grownUp);
  else setForQuestions(app, table, session, session.pupil);
  session.signal.addEventListener("abort", () => clear(table));
}

/**
 * A button names the panel that it opens in its `data-panel`.
 * @param {App} app
 * @param {Table} table
 * @param {AbortSignal} until
 */
function bindPanels(app, { root }, until) {
  /** @param {Event} event */
  function press({ target }) {
    const { panel } = Object(target).closest("button")?.dataset ?? {};
    if (panel) openPanel(app, panel);
  }
  root.addEventListener("click", press, { signal: until });
}

/** @param {Table} table */
function clear(table) {
  table.sound.hush();
  clearCards(table);
  clearScoreboard(table);
  play(0);
  find("#confetti").replaceChildren();
}

/**
 * @param {Table} table
 * @param {Session} session
 */
function followDeal({ root, beads }, session) {
  follow(() => {
    const deal = session.deal.value;
    root.classList.toggle("dealt", Boolean(deal));
    root.classList.toggle("fractions", Boolean(deal?.kind.isFraction));
    root.classList.toggle("values", Boolean(deal?.kind.hasValue && deal.sign));
    root.classList.toggle("chosen", Boolean(deal?.chosen));
    root.classList.toggle("short", Boolean(deal?.isShort));
    root.dataset.sign = deal?.sign ?? "";
    beads.style.setProperty("--limit", String(deal?.inForce.limit));
    setText(field("seed"), deal?.seed ?? "");
    setText(find("#rules-name"), deal ? rulesName(deal) : "");
  }, session.signal);
}

/**
 * @param {Table} table
 * @param {Session} session
 */
function followPlayers(table, session) {
  const { scene, player, store, signal } = session;
  // A replay may be of another player's game.
  const owner = computed(() => store.findPlayer(scene.value?.owner ?? "") ?? player.value);
  follow(() => {
    showPlayer(table, "you", owner.value.name ?? t("side.you"), avatarOf(owner.value));
  }, signal);
  follow(() => {
    const friend = friendOf(dealOrGlance(session)?.challenge);
    showPlayer(table, "computer", friend ?? t("side.computer"), friend ? FRIEND : COMPUTER);
  }, signal);
  follow(() => setText(field("points"), player.value.totals.points), signal);
}

/**
 * @param {Table} table
 * @param {import("../python/bridge.js").Side} side
 * @param {string} name
 * @param {string} avatar
 */
function showPlayer({ root, halves }, side, name, avatar) {
  setText(halves[side].name, name);
  root.style.setProperty(`--${side}-face`, `url("${pictureUrl(avatar)}")`);
}
