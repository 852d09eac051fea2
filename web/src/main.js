// The entry point: make the parts, wire them together, and open the deal in the address.

import { createActions } from "./actions.js";
import { App } from "./app.js";
import { find } from "./dom.js";
import { followAddress } from "./game/address.js";
import { watchForNotices } from "./game-notices.js";
import { translatePage, useLanguage } from "./i18n.js";
import { drawNotices } from "./notices.js";
import { redrawPanel } from "./panels/panel.js";
import { startPython } from "./startup.js";
import { settings, settingsChanged } from "./storage/settings.js";
import { bindControls, showSpeed } from "./table/controls.js";
import { preloadFaces } from "./table/faces.js";
import { bindKeyboard } from "./table/keyboard.js";
import { listenForGestures } from "./table/sound.js";
import { Table } from "./table/table.js";

const app = new App();
const { engine, roster, controller, autoPlay, sync } = app;
startPython(app);

const actions = createActions(app);
const table = new Table(engine, roster, actions);
controller.shown.listen((scene) => table.show(scene));
bindControls(app, actions);
bindKeyboard(actions);
listenForGestures();
watchForNotices(app, actions);

roster.changed.listen(() => {
  table.showPlayer();
  redrawPanel();
  controller.followPlayer();
});
engine.started.listen(() => {
  preloadFaces();
  sync.run();
});
controller.finished.listen(() => {
  navigator.storage?.persist?.().catch(() => {});
  sync.run();
});
const stopWaiting = controller.shown.listen(() => {
  performance.mark("war:playable");
  stopWaiting();
});

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
/** @type {string | undefined} */
let language;
async function applySettings() {
  const isDark = settings.theme === "auto" ? darkDevice.matches : settings.theme === "dark";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  find("[name=theme-color]").setAttribute("content", isDark ? "#10262e" : "#14654a");
  if (language !== settings.language) {
    language = settings.language;
    // If a catalogue can't be fetched, the page stays in the language that it has.
    await useLanguage(language).catch(() => {});
    translatePage();
    table.redraw();
    drawNotices();
  }
  showSpeed();
  redrawPanel();
}
settingsChanged.listen(applySettings);
darkDevice.addEventListener("change", applySettings);

controller.enqueue(() => Promise.all([applySettings(), roster.load()]));
followAddress(controller, () => autoPlay.stop());
