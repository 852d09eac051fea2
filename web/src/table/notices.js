// Draws the notice and the hint, in a strip that is always there, so that the table never moves.

import { computed, effect } from "@preact/signals-core";
import { find, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { focusFlipFrom } from "./keyboard.js";

/** @param {import("../main.js").App} app */
export function followNotices({ notices, seat, loading }) {
  const box = find(".notice");
  const offer = find("#offer");
  const dismiss = find("#dismiss");
  const notice = computed(() => notices.shownTo(seat.session.value));
  offer.addEventListener("click", () => notice.value?.action?.run());
  dismiss.addEventListener("click", () => notice.value && notices.withdraw(notice.value.kind));
  effect(() => {
    const { kind = "", text, action, isPermanent } = notice.value ?? {};
    focusFlipFrom(box);
    box.hidden = !kind;
    box.dataset.kind = kind;
    find("#notices").classList.toggle("telling", Boolean(kind));
    setText(find("p", box), text?.() ?? "");
    setText(offer, action ? t(action.label) : "");
    offer.hidden = !action;
    dismiss.hidden = Boolean(isPermanent);
  });

  effect(() => {
    const { isDelayed, deal, isLocked } = seat.session.value;
    // The stored flips have run out, so say that Python is still loading.
    const waiting = isDelayed.value && deal.value ? loading.value?.text : undefined;
    const passing = isLocked ? "" : notices.hintText.value;
    setText(find("#hint"), waiting ?? passing);
  });
}
