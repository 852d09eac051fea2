// Draws the notice and the hint, and tells where the table stands: in the past, a replay or a loop.

import { effect } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { deal, game } from "../game/current.js";
import { find, setText } from "../ui/dom.js";
import { hint, notice, notifyWhile, withdraw } from "../ui/notices.js";
import { iconButton, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";

export function watchNotices() {
  const { scene } = game;
  notifyWhile(
    "mode",
    () => scene.value?.mode !== "live" && scene.value?.mode,
    (mode) => ({
      text: () => t(`notice.${mode}`, { round: scene.value?.frame.round }),
      action: { label: "action.return", run: game.returnToGame },
      isPermanent: true,
    }),
  );
  notifyWhile(
    "loop",
    () => scene.value?.latest.looping && !scene.value.latest.ending,
    () => ({
      text: () => t("notice.loop", { limit: deal.value?.inForce.limit }),
      action: { label: "action.verdict", run: () => game.skipTo("end") },
    }),
  );
  effect(() => setText(find("#hint"), hint.value));
  effect(() => {
    const area = find("#notices");
    const hadFocus = area.contains(document.activeElement);
    render(notice.value ? view(notice.value) : nothing, area);
    if (hadFocus && !area.contains(document.activeElement)) find("#flip").focus();
  });
}

/** @param {NonNullable<typeof notice.value>} shown */
function view({ kind, text, action, isPermanent }) {
  const offer =
    action &&
    html`<button class="button primary" @click=${() => action.run()}>${words(t(action.label))}</button>`;
  return html`
    <div class="notice" data-kind=${kind}>
      <p>${words(text())}</p>
      ${offer}
      ${isPermanent ? nothing : iconButton("x", t("action.dismiss"), () => withdraw(kind))}
    </div>`;
}
