// The entry point: make the parts, wire them together, and open the deal in the address.

import { App } from "./app.js";
import { followAddress } from "./game/address.js";
import { find } from "./page/dom.js";
import { drawNotices } from "./page/notices.js";
import { startPython, updateIfIdle } from "./page/startup.js";
import { watchForNotices } from "./page/troubles.js";
import { playDailyDeal } from "./panels/deals.js";
import { openHelp } from "./panels/help.js";
import { openMenu } from "./panels/menu.js";
import { redrawPanel } from "./panels/panel.js";
import { share } from "./panels/share.js";
import { settings, settingsChanged } from "./storage/settings.js";
import { createTable } from "./table/table.js";
import { translatePage, useLanguage } from "./words/i18n.js";

const app = new App();
const { engine, roster, controller, autoPlay, sync } = app;
startPython(app);

const shareDeal = () =>
  controller.settled().then(() => controller.scene && share(app, controller.scene));
const table = createTable({
  python: engine,
  game: controller,
  autoPlay,
  players: roster,
  open: {
    menu: () => openMenu(app),
    help: () => openHelp(app),
    share: shareDeal,
    challenge: shareDeal,
    daily: () => playDailyDeal(app),
    async newGame(rules) {
      const wasUnderWay = controller.isUnderWay;
      await controller.newGame(rules);
      if (!wasUnderWay) updateIfIdle(app);
    },
  },
});
watchForNotices(app);

roster.changed.listen(() => {
  redrawPanel();
  controller.followPlayer();
});
engine.started.listen(() => {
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
  redrawPanel();
}
settingsChanged.listen(applySettings);
darkDevice.addEventListener("change", applySettings);

controller.enqueue(() => Promise.all([applySettings(), roster.load()]));
followAddress(controller, () => autoPlay.stop());
