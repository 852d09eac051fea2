// Coming by a link: which game it opens, what the player is told of it, and any doubt about it.

import { computed } from "@preact/signals-core";
import { python } from "../python/python.js";
import { FILES } from "../release.js";
import { ask } from "../storage/ledger.js";
import { findPlayer, player, seatVisitor } from "../storage/players.js";
import { challengeOf } from "../storage/saves.js";
import { hint, notifyWhile } from "../ui/notices.js";
import { hasText, t } from "../words/i18n.js";
import { challengeFrom, friendOf, rulesInFull, whoseDeal } from "../words/links.js";
import { game } from "./current.js";

/** @import { Reading, Save } from "../python/bridge.js" */
/** @import { Wish } from "./opening.js" */

/** A small part of what the ledger's name rule allows. Other names wait for Python's verdict. */
const PLAIN_NAME = /^[\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\d '-]{0,23}$/u;
const MOST_PARTS = 3;

/** @param {string} text The query and the fragment. @param {Save} [shown] @returns {Promise<Wish>} */
export async function wishOf(text, shown) {
  // After a reload, another player may be seated. The address is then no link, but someone's game.
  const isAnothers = shown && shown.player !== player.value.id && findPlayer(shown.player);
  if (text && !isAnothers) return wishFrom(await python.call("address", { text }), shown);
  seatVisitor(undefined);
  return {};
}

/** @param {Reading} reading @param {Save} [shown] @returns {Promise<Wish>} */
export async function wishFrom(reading, shown) {
  const { deal, opponent } = reading;
  seatVisitor(reading.little);
  if (!deal) return { reading };
  const challenge = challengeOf({ vs: opponent, rules: deal.rules, origin: "link" });
  // People tap the link that they have just sent.
  const values = { player: player.value.id, seed: deal.seed };
  const own = challenge && !shown && (await ask("own_challenge", values));
  if (!own) return { deal, challenge, reading, shown };
  hint.value = t("link.own");
  return { deal: await python.call("deal", { seed: own.seed, rules: own.rules }), shown: own };
}

computed(() => player.value.id).subscribe(() => game.followPlayer(wishFrom));

/** Whose deal it is, and its rules. Both are empty for a deal of the player's own. */
export const arrival = computed(() => {
  const scene = game.scene.value;
  if (!scene) return glance();
  const whose = whoseDeal(scene);
  return { whose, rules: whose && rulesInFull(scene.deal), opponent: scene.opponent };
});

/** Python takes seconds to read a first visit's link. Meanwhile, tell what a plain one says. */
function glance() {
  const { seed, vs, seat, little, ...keys } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  if (!seed || game.failure.value) return { whose: "", rules: "", opponent: null };
  const name = vs?.match(PLAIN_NAME)?.[0];
  const changes = Object.entries(keys)
    .map(([rule, value]) => [rule, /^\d{1,5}$/.test(value) ? Number(value) : value])
    .filter(([rule, value]) => hasText(`rule.${rule}.${Number.isInteger(value) ? "n" : value}`));
  const preset = FILES.presets[String(new URLSearchParams(keys))] ?? null;
  return {
    whose: seat === "second" ? challengeFrom(name) : t("arrival.shared"),
    rules: rulesInFull({ preset, houseRules: Object.fromEntries(changes) }),
    opponent: seat === "second" ? friendOf({ friend: name ?? null }) : null,
  };
}

notifyWhile(
  "link",
  () => {
    const { reading, latest } = game.scene.value ?? {};
    // The other reading is offered only until the first flip.
    const isInDoubt = reading?.ignored.length || (reading?.offer && latest?.position === 0);
    return isInDoubt ? reading : undefined;
  },
  ({ ignored, offer, ...reading }) => {
    const parts = ignored.slice(0, MOST_PARTS).join(", ");
    const unused = () => (parts ? t("link.ignored", { parts }) : "");
    if (!offer) return { text: unused };
    const run = () => game.open(() => wishFrom({ ...reading, deal: offer, ignored: [] }));
    const meant = () => t("link.offer", { seed: offer.seed, rules: rulesInFull(offer) });
    const text = () => `${meant()} ${unused()}`.trim();
    return { text, action: { label: "link.offer.play", run } };
  },
);
