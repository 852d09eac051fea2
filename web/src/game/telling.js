// What a player is told about their game. These notices end with the session that they are about.

import { Problem } from "../problem.js";
import { follow } from "../tasks.js";
import { explain, t } from "../words/i18n.js";
import { rulesInFull } from "../words/links.js";
import { nameOf } from "../words/players.js";

/** @import { Reading } from "../python/bridge.js" */
/** @import { Notices } from "../ui/notices.js" */
/** @import { GrownUp, Session } from "./session.js" */

/** The way back to the last game is offered for this many flips. After that it is in the menu. */
const FLIPS_TO_SETTLE = 5;
const MOST_IGNORED_PARTS = 3;

/**
 * @param {{notices: Notices}} app
 * @param {Session} session
 */
export function tellOfSession({ notices }, session) {
  tellOfFailures(notices, session);
  if (!session.grownUp) return;
  tellOfLink(notices, session);
  tellOfGameLeft(notices, session);
  tellOfReplayAndLoop(notices, session, session.grownUp);
}

/**
 * This notice is the device's, and so outlasts every session.
 * @param {Pick<import("../main.js").App, "notices" | "device">} app
 */
export function tellOfStorage({ notices, device }) {
  /** @param {Problem} problem */
  const tell = (problem) => ({ text: () => explain(problem) });
  notices.showWhile("storage", () => device.records.problem.value, tell);
}

/**
 * Say who has the seat, when nobody chose them. The notice goes at their first move.
 * @param {{notices: Notices}} app
 * @param {Session} session
 */
export function tellNewPlayer({ notices }, { player, scene, signal }) {
  const text = () => t("notice.seated", { name: nameOf(player.value) });
  notices.show("seat", { text }, signal);
  /** @type {unknown} */
  let firstScene;
  follow(() => {
    firstScene ??= scene.value;
    if (scene.value !== firstScene) notices.withdraw("seat");
  }, signal);
}

/**
 * @param {Notices} notices
 * @param {Session} session
 */
function tellOfFailures(notices, { failure, scene, openLatest, signal }) {
  /** @param {unknown} error */
  function tell(error) {
    if (!(error instanceof Problem)) console.error(error);
    const text = () => explain(error);
    if (scene.peek()) return { text };
    // A bad link deals nothing, so that no other game can be mistaken for the one that was sent.
    return { text, action: { label: "action.playAnother", run: openLatest }, isPermanent: true };
  }
  notices.showWhile("error", () => failure.value, tell, signal);
}

/**
 * @param {Notices} notices
 * @param {Session} session
 */
function tellOfLink(notices, { link, save, openLink, signal }) {
  follow(() => {
    if (link.value?.isOwn) notices.hint(t("link.own"));
  }, signal);

  /** The other way to read the link is offered only until the first flip. */
  function doubtfulLink() {
    const hasOffer = link.value?.offer && save.value?.position === 0;
    const hasIgnored = link.value?.ignored.length && save.value;
    return (hasOffer || hasIgnored) && !link.value?.isOwn ? link.value : undefined;
  }
  /** @param {Reading} reading */
  function tell({ ignored, offer }) {
    const parts = ignored.slice(0, MOST_IGNORED_PARTS).join(", ");
    const unused = () => (parts ? t("link.ignored", { parts }) : "");
    if (!offer) return { text: unused };
    const meant = () => t("link.offer", { seed: offer.seed, rules: rulesInFull(offer) });
    const run = () => openLink(Promise.resolve({ deal: offer, ignored: [] }));
    return {
      text: () => `${meant()} ${unused()}`.trim(),
      action: { label: "link.offer.play", run },
    };
  }
  notices.showWhile("link", doubtfulLink, tell, signal);
}

/**
 * @param {Notices} notices
 * @param {Session} session
 */
function tellOfGameLeft(notices, { save, left, resume, signal }) {
  function justLeft() {
    const now = save.value;
    const isRecent = now?.left && now.position <= now.left.position + FLIPS_TO_SETTLE;
    return isRecent ? left.value : undefined;
  }
  /** @param {import("../python/bridge.js").Save} game */
  const tell = (game) => ({
    text: () => t("notice.left", { round: game.round }),
    action: { label: "action.goBack", run: () => resume(game) },
  });
  notices.showWhile("left", justLeft, tell, signal);
}

/**
 * @param {Notices} notices
 * @param {Session} session
 * @param {GrownUp} grownUp
 */
function tellOfReplayAndLoop(notices, { scene, deal, signal }, { stopWatching, skipToEnd }) {
  const isReplay = () => scene.value?.isReplay;
  const tellReplay = () => ({
    text: () => t("notice.watch"),
    action: { label: "action.return", run: stopWatching },
    isPermanent: true,
  });
  notices.showWhile("mode", isReplay, tellReplay, signal);

  const isLooping = () => scene.value?.latest.looping && !scene.value.latest.ending;
  const tellLoop = () => ({
    text: () => t("notice.loop", { limit: deal.value?.inForce.limit }),
    action: { label: "action.verdict", run: skipToEnd },
  });
  notices.showWhile("loop", isLooping, tellLoop, signal);
}
