// The players who share this device, and the way to all that is theirs.

import { html, nothing } from "lit-html";
import { unsentGames } from "../online/sync.js";
import { Problem } from "../problem.js";
import { HAS_SERVER } from "../release.js";
import { randomId } from "../storage/ids.js";
import { AVATARS } from "../ui/avatars.js";
import { iconButton, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { byName, nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openAnimals } from "./album.js";
import { openBackup } from "./backup.js";
import { openHistory } from "./history.js";
import { openLeaderboard } from "./leaderboard.js";
import { showPanel } from "./panel.js";
import { confirm, form, row, textField } from "./parts.js";
import { animalOf, playAs } from "./people.js";

/** @import { App } from "../main.js" */
/** @import { Player } from "../python/bridge.js" */
/** @import { Panel } from "./panel.js" */

/** @param {App} app */
export const openPlayers = (app) => showPanel(app, "players.title", (panel) => () => view(panel));

/** @param {Panel} panel */
function view(panel) {
  const { app } = panel;
  const seated = app.seat.session.value.player.value;
  return html`
    <div class="rows">
      ${byName(app.device.players.value).map((player) => playerRow(panel, player, player.id === seated.id))}
      ${row("plus", t("players.add"), () => openAdd(app))}
    </div>
    ${seated.name ? nothing : html`<p>${t("players.guestAbout")}</p>${nameForm(app, seated)}`}
    <div class="rows">
      ${row("paw-print", t("avatar.title"), () => openAnimals(app, seated))}
      ${row("history", t("history.title"), () => openHistory(app, seated))}
      ${HAS_SERVER ? accountRows(app, seated) : nothing}
    </div>
    <div class="rows">
      ${row("trophy", t("board.title"), () => openLeaderboard(app))}
      ${row("download", t("backup.title"), () => openBackup(app))}
    </div>`;
}

/**
 * @param {Panel} panel
 * @param {Player} player
 * @param {boolean} isSeated
 */
function playerRow(panel, player, isSeated) {
  const { app } = panel;
  const name = nameOf(player);
  const points = t("count.points", { count: player.totals.points });
  return html`
    <div class="row-with-tools">
      <button class="row" aria-current=${isSeated} @click=${() => playAs(app, player.id)}>
        ${animalOf(player)}
        <span><b><bdi translate="no">${name}</bdi></b>
          <small>${words(isSeated ? `${t("players.playing")} · ${points}` : points)}</small></span>
      </button>
      ${iconButton("pencil", t("players.renameOne", { name }), () => openRename(app, player))}
      ${iconButton("trash-2", t("players.deleteOne", { name }), () => askToDelete(panel, player))}
    </div>`;
}

/**
 * @param {App} app
 * @param {Player} player
 * @param {() => void} [then]
 */
const nameForm = ({ device }, player, then) =>
  form(textField(t("players.name"), "name", player.name ?? ""), t("action.save"), ({ name }) =>
    device.ask("rename_player", { player: player.id, name }).then(then),
  );

/**
 * @param {App} app
 * @param {Player} player
 */
function openRename(app, player) {
  const title = () => t("players.renameOne", { name: nameOf(player) });
  showPanel(app, title, (panel) => () => nameForm(app, player, () => panel.close()));
}

/** @param {App} app */
const openAdd = (app) =>
  showPanel(app, "players.add", (panel) => {
    /** @param {Record<string, string>} values */
    async function add({ name }) {
      const id = randomId();
      await app.device.ask("add_player", { new_id: id, name, animals: AVATARS });
      // If the panel was closed meanwhile, the user is back at their game, so the seat stays.
      if (!panel.signal.aborted) app.seat.giveTo(id);
      panel.close();
    }
    return () => form(textField(t("players.name"), "name"), t("action.save"), add);
  });

/**
 * @param {Panel} panel
 * @param {Player} player
 */
async function askToDelete(panel, player) {
  const { app } = panel;
  const { account, totals } = player;
  const unsent = await unsentGames(app.device, player);
  if (panel.signal.aborted) return;
  const count = unsent.filter(({ ending }) => ending.winner === "you").length;
  const values = { name: nameOf(player), games: t("count.games", { count: totals.games }) };
  const warnings = [
    t("players.deleteWarning", values),
    account && t("players.accountStays"),
    count && t("players.unsentWins", { count }),
  ];
  const warning = warnings.filter(Boolean).join(" ");
  confirm(app, t("players.deleteOne", values), warning, () => remove(app, player));
}

/**
 * While the database is out of reach their games couldn't be deleted, so nothing is.
 * @param {App} app
 * @param {Player} player
 */
async function remove({ device, sync }, { id, account }) {
  // With a signal, the store refuses when the database is down, instead of using memory.
  const whole = { signal: new AbortController().signal };
  try {
    await device.ask("remove_player", { player: id, guest_id: randomId() }, whole);
  } catch (error) {
    throw error instanceof Problem ? new Problem("delete_blocked") : error;
  }
  if (account?.signedIn) await sync.signOut(account.id);
}
