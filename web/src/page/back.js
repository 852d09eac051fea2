// The system's Back closes a panel, because an open panel has a history entry of its own.

/** @type {(() => void) | undefined} */
let close;
/** "leaving" lasts until the browser has stepped back off the panel's entry. */
let state = /** @type {"none" | "entered" | "leaving"} */ ("none");
/** @type {(() => void)[]} */
const waiting = [];

forgetStaleEntry();

addEventListener("popstate", () => {
  const wasEntered = state === "entered";
  state = "none";
  forgetStaleEntry();
  if (wasEntered) close?.();
  for (const write of waiting.splice(0)) write();
  if (close) panelOpened(close); // Another was opened meanwhile.
});

/** @param {() => void} closePanel */
export function panelOpened(closePanel) {
  close = closePanel;
  if (state !== "none") return;
  state = "entered";
  history.pushState({ ...history.state, panel: true }, "");
}

export function panelClosed() {
  close = undefined;
  if (state !== "entered") return;
  state = "leaving";
  history.back();
}

/** For writing to the history, which would otherwise land on the panel's entry. @param {() => void} write */
export function whenNoPanel(write) {
  if (state === "none") write();
  else waiting.push(write);
}

/** Forward, or a reload, can land on the entry of a panel that has gone. */
function forgetStaleEntry() {
  if (history.state?.panel) history.replaceState({ ...history.state, panel: false }, "");
}
