// The entry point: start Python, the table and the services, and open the deal in the address.

import { effect } from "@preact/signals-core";
import { followAddress } from "./game/address.js";
import { game } from "./game/current.js";
import { startPython } from "./game/startup.js";
import { keepOffline, mend } from "./offline/offline.js";
import { keepInSync } from "./online/sync.js";
import { python } from "./python/python.js";
import { ask } from "./storage/ledger.js";
import { playersRead } from "./storage/players.js";
import { startTable } from "./table/table.js";
import { followLanguage, followTheme } from "./ui/appearance.js";
import { loadPanelsWith } from "./ui/open.js";

startPython(mend);
followTheme();
game.waitFor(Promise.all([playersRead, followLanguage()]));
ask("open_ledger", {});
startTable();
followAddress();
keepOffline(game);
keepInSync();

// The table plays without the panels, so they come once Python no longer needs the line.
const loadPanels = () => import("./panels/panels.js");
loadPanelsWith(loadPanels);
effect(() => void (python.isRunning.value && loadPanels().catch(() => {})));
