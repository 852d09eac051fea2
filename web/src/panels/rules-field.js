// The choice of rules in a form that deals a game.

import { t } from "../words/i18n.js";
import { rulesInFull } from "../words/links.js";
import { selectField } from "./parts.js";

/** @import { Rules } from "../words/links.js" */

const CLASSIC = { preset: "classic", rules: {} };

/**
 * The presets, and the mix on the table if it is none of them.
 * @param {import("./links.js").Needs} needs @param {Rules} [chosen]
 */
export function rulesField({ python, game }, chosen = CLASSIC) {
  const inUse = game.scene?.deal;
  /** @type {Rules[]} */
  let choices = [chosen];
  return {
    async load() {
      const { presets } = await python.call("rulebook", {});
      choices = [...Object.values(presets), ...(inUse && !inUse.preset ? [inUse] : [])];
    },
    view: () =>
      selectField(
        t("deal.rules"),
        "rules",
        choices.map((each) => [each.preset ?? "", rulesInFull(each)]),
        chosen.preset ?? "",
      ),
    /** @param {string} value The field's. */
    rulesOf: (value) => (choices.find(({ preset }) => (preset ?? "") === value) ?? chosen).rules,
  };
}
