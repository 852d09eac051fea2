// The entry point. It makes the page's parts, and starts them. Importing any other module starts
// nothing. The parts reach each other through the `app`, which they are given.

import { followAddress } from "./game/address.js";
import { openSeat } from "./game/seat.js";
import { prepareNextVisit, startPython } from "./game/startup.js";
import { moveOnToUpdates } from "./offline/moving-on.js";
import { keepOffline } from "./offline/offline.js";
import { keepInSync } from "./online/sync.js";
import { createPython } from "./python/python.js";
import { openDevice } from "./storage/device.js";
import { openSettings } from "./storage/settings.js";
import { startTable } from "./table/table.js";
import { watchPage } from "./tasks.js";
import { keepTapsOnTarget } from "./ui/aim.js";
import { followLanguage, followTheme } from "./ui/appearance.js";
import { createNotices } from "./ui/notices.js";
import { createPanels, openPanel } from "./ui/open.js";

/**
 * @typedef {object} App
 * @property {ReturnType<typeof createPython>} python
 * @property {ReturnType<typeof startPython>} loading How far Python's start has come.
 * @property {ReturnType<typeof openSettings>} settings
 * @property {ReturnType<typeof openDevice>} device The players and their records.
 * @property {ReturnType<typeof openSeat>} seat Who is playing, and their session.
 * @property {ReturnType<typeof createNotices>} notices
 * @property {ReturnType<typeof createPanels>} panels
 * @property {ReturnType<typeof keepOffline>} offline
 * @property {ReturnType<typeof keepInSync>} sync
 * @property {ReturnType<typeof watchPage>["isVisible"]} isVisible
 * @property {ReturnType<typeof watchPage>["now"]} now
 */

async function main() {
  const python = createPython();
  const notices = createNotices();
  const settings = openSettings();
  const page = { python, notices, settings, ...watchPage() };
  const offline = keepOffline(page);
  const loading = startPython(page, offline.mend);
  const device = openDevice(python);
  followTheme(settings);
  const languageLoaded = followLanguage(settings, notices);

  await device.seatKnown;
  const panels = createPanels(async () => (await import("./panels/panels.js")).startPanels(app));
  const seat = openSeat({ ...page, device, panels }, languageLoaded);
  const sync = keepInSync({ ...page, device, seat }, () => openPanel(app, "signIn"));
  /** @type {App} */
  const app = { ...page, offline, loading, device, panels, seat, sync };

  keepTapsOnTarget();
  followAddress(app);
  startTable(app);
  prepareNextVisit(app);
  moveOnToUpdates(app);
  // The panels are fetched after Python has downloaded, so that they don't slow it.
  python.started().then(() => panels.load().catch(() => {}));
}

main();
