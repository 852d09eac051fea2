import { language, t } from "./i18n.js";

/** @param {{name: string | null}} player */
export const nameOf = (player) => player.name ?? t("players.guest");

/** @param {import("../python/bridge.js").Player[]} players */
export function byName(players) {
  const { compare } = new Intl.Collator(language.value);
  return [...players].sort((one, other) => compare(nameOf(one), nameOf(other)));
}
