// Draws the notice and the hint, in a strip that is always there, so that the table never moves.

import { effect } from "@preact/signals-core";
import { deal, game } from "../game/current.js";
import { find, setText } from "../ui/dom.js";
import { hint, notice, notifyWhile, withdraw } from "../ui/notices.js";
import { t } from "../words/i18n.js";
import { focusFlipFrom } from "./keyboard.js";

export function followNotices() {
  const { scene } = game;
  const isWatching = () => scene.value && !scene.value.save;
  notifyWhile("mode", isWatching, () => ({
    text: () => t("notice.watch"),
    action: { label: "action.return", run: game.stopWatching },
    isPermanent: true,
  }));
  const isLooping = () => scene.value?.latest.looping && !scene.value.latest.ending;
  notifyWhile("loop", isLooping, () => ({
    text: () => t("notice.loop", { limit: deal.value?.inForce.limit }),
    action: { label: "action.verdict", run: () => game.skipTo("end") },
  }));

  const [box, offer, dismiss] = [find(".notice"), find("#offer"), find("#dismiss")];
  offer.addEventListener("click", () => notice.value?.action?.run());
  dismiss.addEventListener("click", () => notice.value && withdraw(notice.value.kind));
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
  effect(() => setText(find("#hint"), hint.value));
}
