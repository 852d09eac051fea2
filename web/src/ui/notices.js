// What the player is being told. A notice stays until it is dealt with; a hint passes by itself.

import { computed, signal } from "@preact/signals-core";
import { follow } from "../tasks.js";

/**
 * @typedef {object} Notice
 * @property {() => string} text A function, so that it follows the language.
 * @property {{label: string, run: () => unknown}} [action] The label is a catalogue key.
 * @property {boolean} [isPermanent] It has no close button, because it describes a state.
 */
/** @typedef {ReturnType<typeof createNotices>} Notices */

/** These say why the game, or the lock, can't go on. A locked table shows no others. */
const FOR_ANYONE = /** @type {const} */ (["engine", "error", "panels"]);
/** There is room for one notice. The most urgent kind comes first. */
const KINDS = /** @type {const} */ ([
  ...FOR_ANYONE,
  "mode",
  "link",
  "storage",
  "report",
  "account",
  "import",
  "seat",
  "language",
  "left",
  "loop",
  "offline",
  "update",
]);
/** @typedef {typeof KINDS[number]} Kind */
const HINT_MS = 4000;

export function createNotices() {
  const all = signal(/** @type {Partial<Record<Kind, Notice>>} */ ({}));
  const lastHint = signal({ text: "", holds: /** @type {() => boolean} */ (() => true) });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let hintTimer;

  /**
   * @param {Kind} kind
   * @param {Notice | undefined} notice
   */
  function set(kind, notice) {
    if (all.peek()[kind] !== notice) all.value = { ...all.peek(), [kind]: notice };
  }

  /**
   * @param {string} text
   * @param {() => boolean} [holds] For a hint that must go as soon as it is no longer true.
   */
  function hint(text, holds = () => true) {
    clearTimeout(hintTimer);
    lastHint.value = { text, holds };
    if (text) hintTimer = setTimeout(hint, HINT_MS, "");
  }

  return {
    all,
    hintText: computed(() => (lastHint.value.holds() ? lastHint.value.text : "")),
    hint,
    clearHint: () => hint(""),

    /**
     * The one notice that a table shows.
     * @param {{isLocked: boolean}} session
     */
    shownTo({ isLocked }) {
      const kind = (isLocked ? FOR_ANYONE : KINDS).find((each) => all.value[each]);
      return kind && { kind, .../** @type {Notice} */ (all.value[kind]) };
    },

    /**
     * It replaces any notice of the same kind.
     * @param {Kind} kind
     * @param {Notice} notice
     * @param {AbortSignal} [until] For a notice that is one player's: the end of their session.
     */
    show(kind, notice, until) {
      if (until?.aborted) return;
      set(kind, notice);
      until?.addEventListener("abort", () => all.peek()[kind] === notice && set(kind, undefined));
    },

    /** @param {Kind} kind */
    withdraw: (kind) => set(kind, undefined),

    /**
     * Show a notice for as long as it has a cause. Once dismissed, it returns only for a new one.
     * @template Cause
     * @param {Kind} kind
     * @param {() => Cause} causeOf
     * @param {(cause: NonNullable<Cause>) => Notice} tell
     * @param {AbortSignal} [until]
     */
    showWhile(kind, causeOf, tell, until) {
      const cause = computed(causeOf);
      follow(() => set(kind, cause.value ? tell(cause.value) : undefined), until);
      until?.addEventListener("abort", () => set(kind, undefined));
    },
  };
}
