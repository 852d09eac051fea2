// The one dialog in which every panel appears. Panels stack, so that their Back button works.

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { task } from "../tasks.js";
import { find } from "../ui/dom.js";
import { notify, withdraw } from "../ui/notices.js";
import { isPanelOpen } from "../ui/open.js";
import { iconButton, words } from "../ui/templates.js";
import { explain, t } from "../words/i18n.js";

const NO_MESSAGE = { text: "", isError: false };

const dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
const stack = signal(/** @type {Panel[]} */ ([]));
const front = computed(() => stack.value.at(-1));

export class Panel {
  #life = new AbortController();
  /** Aborted when the panel closes, and with it whatever the panel started. */
  signal = this.#life.signal;
  /** A line at its foot, read out by screen readers. */
  message = signal(NO_MESSAGE);
  fillsScreen = false;

  /** @param {string | (() => string)} title @param {(panel: Panel) => () => unknown} setUp */
  constructor(title, setUp) {
    this.title = typeof title === "string" ? () => t(title) : title;
    this.view = untracked(() => setUp(this));
  }

  /**
   * A signal with the answer to some slow work, and undefined until there is one. The work is done
   * again when a signal changes that it read before its first `await`. A failure is said.
   * @template Answer @param {(signal: AbortSignal) => Promise<Answer>} work
   */
  follow(work) {
    const latest = signal(/** @type {Answer | undefined} */ (undefined));
    const end = task(async (run) => {
      try {
        const answer = await work(run);
        if (!run.aborted) latest.value = answer;
      } catch (error) {
        if (!run.aborted) this.say(explain(error), true);
      }
    });
    this.signal.addEventListener("abort", end);
    return latest;
  }

  /** @param {string} text */
  say(text, isError = false) {
    this.message.value = { text, isError };
  }

  /** Say how slow work ended: in a notice, if the panel has closed meanwhile. @param {string} text */
  report(text, isError = false) {
    if (!this.signal.aborted) this.say(text, isError);
    else if (text) notify("report", { text: () => (isError ? `${this.title()}: ${text}` : text) });
  }

  /** Close it, and those above it. @param {string} [news] For the one beneath. */
  close(news = "") {
    const at = stack.peek().indexOf(this);
    if (at < 0) return this.report(news);
    batch(() => {
      for (const panel of stack.peek().slice(at)) panel.#life.abort();
      stack.value = stack.peek().slice(0, at);
      isPanelOpen.value = at > 0;
      front.peek()?.say(news);
    });
  }
}

/**
 * @param {string | (() => string)} title A catalogue key, or the words themselves.
 * @param {(panel: Panel) => () => unknown} setUp Runs once, and returns the view. The view is drawn
 *   again whenever a signal changes that it reads.
 */
export function showPanel(title, setUp) {
  const panel = new Panel(title, setUp);
  batch(() => {
    stack.value = [...stack.peek(), panel];
    isPanelOpen.value = true;
  });
}

export const closePanels = () => stack.peek()[0]?.close();

/** @param {string} text */
export const say = (text) => front.peek()?.say(text);

/**
 * Do what a control asks, and show any failure in its panel. Only that control waits.
 * @param {() => unknown} work @param {Element | null} [control]
 */
export async function attempt(work, control) {
  const panel = front.peek();
  if (control?.hasAttribute("aria-busy")) return;
  control?.setAttribute("aria-busy", "true");
  panel?.say("");
  withdraw("report");
  try {
    await work();
  } catch (error) {
    if (error !== panel?.signal.reason) panel?.report(explain(error), true);
  }
  control?.removeAttribute("aria-busy");
}

/** @param {Panel} panel */
function frameOf(panel) {
  const body = html`
    <div class="panel-body" tabindex="0" role="group" aria-labelledby="panel-title">${panel.view()}</div>`;
  const { text, isError } = panel.message.value;
  return html`
    <div class="panel-head">
      ${stack.value.length > 1 ? iconButton("chevron-left", t("action.back"), () => panel.close()) : nothing}
      <h2 id="panel-title" tabindex="-1">${words(panel.title())}</h2>
      ${iconButton("x", t("action.close"), closePanels)}
    </div>
    ${keyed(panel, body)}
    <p class="panel-message ${isError ? "error" : ""}" role="status">${words(text)}</p>`;
}

/** @type {Panel | undefined} */
let drawn;
effect(() => {
  const panel = front.value;
  const hadFocus = dialog.contains(document.activeElement);
  dialog.classList.toggle("whole", Boolean(panel?.fillsScreen));
  if (!panel) dialog.close();
  else if (!dialog.open) dialog.showModal();
  render(panel ? frameOf(panel) : nothing, dialog);
  const hasLostFocus = hadFocus && !dialog.contains(document.activeElement);
  if (panel && (panel !== drawn || hasLostFocus)) find("#panel-title").focus();
  drawn = panel;
});

effect(() => void (isPanelOpen.value || closePanels()));
dialog.addEventListener("close", () => dialog.open || closePanels());
dialog.addEventListener("cancel", closePanels);
dialog.addEventListener("pointerdown", (event) => event.target === dialog && closePanels());
