// The choice of rules in a form that deals a game.

import { deal } from "../game/current.js";
import { python } from "../python/python.js";
import { t } from "../words/i18n.js";
import { rulesInFull } from "../words/links.js";
import { selectField } from "./parts.js";

/** @import { Rules } from "../words/links.js" */

const CLASSIC = { preset: "classic", rules: {} };

/**
 * The presets, and the mix on the table if it is none of them.
 * @param {import("./panel.js").Panel} panel @param {Rules} [chosen]
 */
export function rulesField(panel, chosen = CLASSIC) {
  const own = deal.value && !deal.value.preset ? [deal.value] : [];
  const book = panel.follow(() => python.call("rulebook", {}));
  /** @returns {Rules[]} */
  const choices = () => (book.value ? [...Object.values(book.value.presets), ...own] : [chosen]);
  return {
    view: () =>
      selectField(
        t("deal.rules"),
        "rules",
        choices().map((each) => [each.preset ?? "", rulesInFull(each)]),
        chosen.preset ?? "",
      ),
    /** @param {string} value The field's. */
    rulesOf: (value) => (choices().find(({ preset }) => (preset ?? "") === value) ?? chosen).rules,
  };
}
