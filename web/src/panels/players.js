// The players who share this device: switch, add, rename and delete.

import { html, nothing } from "lit-html";
import { signOut } from "../online/accounts.js";
import { iconButton } from "../page/dom.js";
import { HAS_SERVER } from "../page/release.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRow } from "./account.js";
import { openBackup } from "./backup.js";
import { openHistory } from "./history.js";
import { closePanels, goBack, openPanel } from "./panel.js";
import { confirm, form, row, textField } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Player } from "../storage/players.js" */

/** @param {App} app */
export function openPlayers(app) {
  const { roster } = app;

  /** @param {Player} player */
  const playerRow = (player) => {
    const name = nameOf(player);
    const isCurrent = player === roster.current;
    const points = t("count.points", { count: player.totals.points });
    const detail = isCurrent ? `${t("players.playing")} · ${points}` : points;
    const choose = () => {
      closePanels();
      roster.switchTo(player.id);
    };
    return html`
      <div class="row-with-tools">
        ${row(isCurrent ? "check" : "smile", html`<bdi>${name}</bdi>`, choose, detail)}
        ${iconButton("pencil", t("players.renameOne", { name }), () => openRename(app, player))}
        ${iconButton("trash-2", t("players.deleteOne", { name }), () => askToDelete(app, player))}
      </div>`;
  };

  const guestForm = () => html`<p>${t("players.guestAbout")}</p>${nameForm(app, roster.current)}`;

  openPanel({
    title: () => t("players.title"),
    view: () => html`
      ${roster.current.name ? nothing : guestForm()}
      <div class="rows">${roster.players.map(playerRow)}</div>
      <div class="rows">
        ${row("plus", t("players.add"), () => openAdd(app))}
        ${row("history", t("history.title"), () => openHistory(app, roster.current))}
        ${HAS_SERVER ? accountRow(app) : nothing}
        ${row("download", t("backup.title"), () => openBackup(app))}
      </div>`,
  });
}

/** @param {App} app @param {Player} player @param {() => void} [then] */
const nameForm = ({ roster }, player, then) =>
  form(textField(t("players.name"), "name", player.name ?? ""), t("action.save"), ({ name }) =>
    roster.rename(player.id, name).then(then),
  );

/** @param {App} app @param {Player} player */
function openRename(app, player) {
  openPanel({
    title: () => t("players.renameOne", { name: nameOf(player) }),
    view: () => nameForm(app, player, goBack),
  });
}

/** @param {App} app */
function openAdd({ roster }) {
  /** @param {Record<string, string>} values */
  const add = async ({ name }) => {
    roster.switchTo((await roster.add(name)).id);
    goBack();
  };
  openPanel({
    title: () => t("players.add"),
    view: () => form(textField(t("players.name"), "name"), t("action.save"), add),
  });
}

/** @param {App} app @param {Player} player */
function askToDelete({ roster }, player) {
  const values = { name: nameOf(player), games: t("count.games", { count: player.totals.games }) };
  const warning = [
    t("players.deleteWarning", values),
    player.account ? t("players.accountStays") : "",
  ];
  confirm(t("players.deleteOne", values), warning.join(" "), async () => {
    if (player.account?.signedIn) await signOut(roster, player).catch(() => {});
    await roster.remove(player.id);
  });
}
