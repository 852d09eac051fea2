// What the player is being told. A notice stays until it is dealt with; a hint passes by itself.

import { computed, effect, signal } from "@preact/signals-core";

/**
 * @typedef {object} Notice Its text is a function so that it follows the language.
 * @property {() => string} text
 * @property {{label: string, run: () => unknown}} [action] The label is a catalogue key.
 * @property {boolean} [isPermanent] It has no close button: it describes a state.
 */

/** There is room for one. The most urgent comes first. */
const KINDS = /** @type {const} */ ([
  "engine",
  "error",
  "panels",
  "mode",
  "link",
  "storage",
  "report",
  "account",
  "import",
  "language",
  "left",
  "loop",
  "offline",
  "update",
]);
/** @typedef {typeof KINDS[number]} Kind */
const HINT_MS = 4000;

const notices = signal(/** @type {Partial<Record<Kind, Notice>>} */ ({}));

/** The one to show. */
export const notice = computed(() => {
  const kind = KINDS.find((each) => notices.value[each]);
  return kind && { kind, .../** @type {Notice} */ (notices.value[kind]) };
});

/** Replaces any notice of the same kind. @param {Kind} kind @param {Notice | undefined} added */
export function notify(kind, added) {
  const all = notices.peek();
  if (all[kind] !== added) notices.value = { ...all, [kind]: added };
}

/** @param {Kind} kind */
export const withdraw = (kind) => notify(kind, undefined);

/**
 * Show a notice for as long as something holds. Once dismissed, it returns only if that changes.
 * @template Cause
 * @param {Kind} kind @param {() => Cause} causeOf @param {(cause: NonNullable<Cause>) => Notice} tell
 */
export function notifyWhile(kind, causeOf, tell) {
  const cause = computed(causeOf);
  effect(() => notify(kind, cause.value ? tell(cause.value) : undefined));
}

export const hint = signal("");
effect(() => {
  const timer = hint.value && setTimeout(() => (hint.value = ""), HINT_MS);
  return () => clearTimeout(timer);
});
