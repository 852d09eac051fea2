// Draws the notice and the hint. Each has a place of its own, so that the table never moves.

import { computed, effect } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find, setText } from "../ui/dom.js";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { focusFlipFrom } from "./keyboard.js";

/** @import { Notices } from "../ui/notices.js" */

/** @param {import("../main.js").App} app */
export function followNotices({ notices, seat, loading }) {
  const place = find("#notices");
  const shown = computed(() => notices.shownTo(seat.session.value));
  effect(() => {
    const notice = shown.value;
    focusFlipFrom(place);
    place.dataset.kind = notice?.kind ?? "";
    render(notice ? keyed(notice.text, noticeView(notices, notice)) : nothing, place);
  });

  effect(() => {
    const { isDelayed, deal, isLocked } = seat.session.value;
    // The stored flips have run out, so say that Python is still loading.
    const waiting = isDelayed.value && deal.value ? loading.value?.text : undefined;
    const passing = isLocked ? "" : notices.hintText.value;
    setText(find("#hint"), waiting ?? passing);
  });
}

/**
 * @param {Notices} notices
 * @param {NonNullable<ReturnType<Notices["shownTo"]>>} notice
 */
function noticeView(notices, { kind, text, action, isPermanent }) {
  const offer =
    action &&
    html`<button id="offer" class="offer" @click=${() => action.run()}>${words(t(action.label))}</button>`;
  return html`
    <div class="notice" data-kind=${kind}>
      <p class="scrolls" tabindex="0">${words(text())}</p>
      ${offer}
      <button id="dismiss" class="tool" aria-label=${t("action.dismiss")} ?hidden=${isPermanent}
        @click=${() => notices.withdraw(kind)}>${icon("x")}</button>
    </div>`;
}
