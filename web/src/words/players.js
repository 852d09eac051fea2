import { t } from "./i18n.js";

/** @param {{name: string | null}} player */
export const nameOf = (player) => player.name ?? t("players.guest");
