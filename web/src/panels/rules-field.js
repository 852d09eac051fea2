// The choice of rules in a form that deals a game.

import { t } from "../words/i18n.js";
import { rulesInFull } from "../words/links.js";
import { selectField } from "./parts.js";

/** @import { Rules } from "../words/links.js" */

/**
 * A preset goes by its name, and a mix by its rules.
 * @param {Rules} choice
 */
const keyOf = ({ preset, houseRules }) => JSON.stringify(preset ?? houseRules);

/**
 * The presets, and the family's own mix. Returns the field's view. Its value is JSON for Python.
 * @param {import("./panel.js").Panel} panel
 * @param {Rules} chosen
 */
export function rulesField(panel, chosen) {
  const { python, settings } = panel.app;
  const book = panel.load(() => python.call("rulebook", { own: settings.rules.value }));
  return () => {
    const { presets = {}, own } = book.value ?? {};
    const choices = [...Object.values(presets), own ?? chosen, chosen];
    const options = new Map(choices.map((each) => [keyOf(each), rulesInFull(each)]));
    return selectField(t("deal.rules"), "rules", [...options], keyOf(chosen));
  };
}
