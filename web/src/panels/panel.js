// The one dialog in which every panel appears. Panels stack, so that their Back button works.

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { task } from "../tasks.js";
import { find } from "../ui/dom.js";
import { iconButton, words } from "../ui/templates.js";
import { explain, t } from "../words/i18n.js";

/** @import { App } from "../main.js" */
/**
 * A catalogue key, or a function that gives the words themselves.
 * @typedef {string | (() => string)} Title
 */
/**
 * Runs once, and gives the panel's view. The view is drawn again whenever a signal changes that it
 * reads.
 * @typedef {(panel: Panel) => () => unknown} SetUp
 */

const NO_MESSAGE = { text: "", isError: false };

const stack = signal(/** @type {Panel[]} */ ([]));
const front = computed(() => stack.value.at(-1));

export class Panel {
  #life = new AbortController();
  /** Aborted when the panel closes, and with it whatever the panel started. */
  signal = this.#life.signal;
  /** A line at its foot, read out by screen readers. */
  message = signal(NO_MESSAGE);
  /**
   * The dialog's class, for a panel that is laid out or printed in a way of its own.
   * @type {"" | "wide" | "whole" | "report"}
   */
  look = "";

  /**
   * @param {App} app
   * @param {Title} title
   * @param {SetUp} setUp
   */
  constructor(app, title, setUp) {
    this.app = app;
    this.title = typeof title === "string" ? () => t(title) : title;
    this.view = untracked(() => setUp(this));
  }

  /**
   * A signal with the answer to some slow work, and undefined until there is one. The work is done
   * again when a signal changes that it read before its first `await`. A failure is said.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} work
   */
  load(work) {
    const latest = signal(/** @type {Answer | undefined} */ (undefined));
    task(async (run) => {
      try {
        const answer = await work(run);
        if (!run.aborted) latest.value = answer;
      } catch (error) {
        if (!run.aborted) this.say(explain(error), true);
      }
    }, this.signal);
    return latest;
  }

  /**
   * For a panel that acts on one player's session, and so must not outlast it.
   * @param {{signal: AbortSignal}} session
   */
  closeWith(session) {
    session.signal.addEventListener("abort", () => this.close(), { signal: this.signal });
  }

  /** @param {string} text */
  say(text, isError = false) {
    this.message.value = { text, isError };
  }

  /**
   * Say how slow work ended: in a notice, if the panel has closed meanwhile.
   * @param {string} text
   */
  report(text, isError = false) {
    const told = () => (isError ? `${this.title()}: ${text}` : text);
    if (!this.signal.aborted) this.say(text, isError);
    else if (text) this.app.notices.show("report", { text: told });
  }

  /**
   * Close it, and those above it.
   * @param {string} [news] A message to show in the panel underneath.
   */
  close(news = "") {
    const at = stack.peek().indexOf(this);
    if (at < 0) return this.report(news);
    batch(() => {
      for (const panel of stack.peek().slice(at)) panel.#life.abort();
      stack.value = stack.peek().slice(0, at);
      this.app.panels.isOpen.value = at > 0;
      front.peek()?.say(news);
    });
  }
}

/**
 * Most panels are a grown-up's, so they don't open at a child's table.
 * @param {App} app
 * @param {Title} title
 * @param {SetUp} setUp
 */
export function showPanel(app, title, setUp) {
  if (!app.seat.session.peek().isLocked) push(new Panel(app, title, setUp));
}

/**
 * For the album and what is behind the lock. Such a panel closes when its session ends.
 * @param {App} app
 * @param {Title} title
 * @param {SetUp} setUp
 */
export function showAtAnyTable(app, title, setUp) {
  const panel = new Panel(app, title, setUp);
  panel.closeWith(app.seat.session.peek());
  push(panel);
}

/** @param {Panel} panel */
function push(panel) {
  batch(() => {
    stack.value = [...stack.peek(), panel];
    panel.app.panels.isOpen.value = true;
  });
}

export const closePanels = () => stack.peek()[0]?.close();

/** @param {string} text */
export const say = (text) => front.peek()?.say(text);

/**
 * Do what a control asks, and show any failure in its panel. Only that control waits.
 * @param {() => unknown} work
 * @param {Element | null} [control]
 */
export async function attempt(work, control) {
  const panel = front.peek();
  if (control?.hasAttribute("aria-busy")) return;
  control?.setAttribute("aria-busy", "true");
  panel?.say("");
  panel?.app.notices.withdraw("report");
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

/**
 * Keep the dialog showing the panel in front.
 * @param {App} app
 */
export function followPanels({ panels }) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
  /** @type {Panel | undefined} */
  let drawn;
  effect(() => {
    const panel = front.value;
    const hadFocus = dialog.contains(document.activeElement);
    dialog.className = `panel ${panel?.look ?? ""}`;
    if (!panel) dialog.close();
    else if (!dialog.open) dialog.showModal();
    render(panel ? frameOf(panel) : nothing, dialog);
    const hasLostFocus = hadFocus && !dialog.contains(document.activeElement);
    if (panel && (panel !== drawn || hasLostFocus)) find("#panel-title").focus();
    drawn = panel;
  });

  panels.isOpen.subscribe((isOpen) => {
    if (!isOpen) closePanels();
  });
  dialog.addEventListener("close", () => {
    // This event comes late, and another panel may have opened the dialog again by now.
    if (!dialog.open) closePanels();
  });
  dialog.addEventListener("cancel", closePanels);
  dialog.addEventListener("pointerdown", ({ target }) => {
    const isOnBackdrop = target === dialog;
    if (isOnBackdrop) closePanels();
  });
}
