// The players who share this device: switch, add, rename and delete.

import { html, nothing } from "lit-html";
import { signOut } from "../online/accounts.js";
import { iconButton } from "../page/dom.js";
import { HAS_SERVER } from "../page/release.js";
import { randomId } from "../storage/ids.js";
import { currentLanguage, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openBackup } from "./backup.js";
import { closePanels, goBack, isInFront, openPanel } from "./panel.js";
import { confirm, form, row, textField } from "./parts.js";

/** @import { Player } from "../python/bridge.js" */
/** @import { AccountNeeds } from "./account.js" */

/** @param {AccountNeeds} needs @param {(player: Player) => unknown} openHistory */
export function openPlayers(needs, openHistory) {
  const { players } = needs;

  /** @param {Player} player */
  const playerRow = (player) => {
    const name = nameOf(player);
    const isCurrent = player === players.current;
    const points = t("count.points", { count: player.totals.points });
    const detail = isCurrent ? `${t("players.playing")} · ${points}` : points;
    const choose = () => {
      closePanels();
      players.switchTo(player.id);
    };
    return html`
      <div class="row-with-tools">
        ${row(isCurrent ? "check" : "smile", html`<bdi translate="no">${name}</bdi>`, choose, detail)}
        ${iconButton("pencil", t("players.renameOne", { name }), () => openRename(needs, player))}
        ${iconButton("trash-2", t("players.deleteOne", { name }), () => askToDelete(needs, player))}
      </div>`;
  };

  const guestForm = () =>
    html`<p>${t("players.guestAbout")}</p>${nameForm(needs, players.current)}`;
  const byName = () =>
    [...players.all].sort((one, other) =>
      nameOf(one).localeCompare(nameOf(other), currentLanguage()),
    );

  openPanel({
    title: () => t("players.title"),
    view: () => html`
      ${players.current.name ? nothing : guestForm()}
      <div class="rows">${byName().map(playerRow)}</div>
      <div class="rows">
        ${row("plus", t("players.add"), () => openAdd(needs))}
        ${row("history", t("history.title"), () => openHistory(players.current))}
        ${HAS_SERVER ? accountRows(needs) : nothing}
        ${row("download", t("backup.title"), () => openBackup(needs))}
      </div>`,
  });
}

/** @param {AccountNeeds} needs @param {Player} player @param {() => void} [then] */
const nameForm = ({ players, ledger }, player, then) =>
  form(
    textField(t("players.name"), "name", player.name ?? ""),
    t("action.save"),
    async ({ name }) => {
      await players.recorded();
      await ledger.ask("rename_player", { player: player.id, name });
      then?.();
    },
  );

/** @param {AccountNeeds} needs @param {Player} player */
function openRename(needs, player) {
  const panel = openPanel({
    title: () => t("players.renameOne", { name: nameOf(player) }),
    view: () => nameForm(needs, player, () => isInFront(panel) && goBack()),
  });
}

/** @param {AccountNeeds} needs */
function openAdd({ players, ledger }) {
  /** @param {Record<string, string>} values */
  const add = async ({ name }) => {
    const id = randomId();
    await players.recorded();
    await ledger.ask("add_player", { new_id: id, name });
    if (!isInFront(panel)) return;
    players.switchTo(id);
    goBack();
  };
  const panel = openPanel({
    title: () => t("players.add"),
    view: () => form(textField(t("players.name"), "name"), t("action.save"), add),
  });
}

/** @param {AccountNeeds} needs @param {Player} player */
function askToDelete({ ledger }, player) {
  const { id, account, totals } = player;
  const values = { name: nameOf(player), games: t("count.games", { count: totals.games }) };
  const warning = [t("players.deleteWarning", values), account ? t("players.accountStays") : ""];
  confirm(t("players.deleteOne", values), warning.join(" "), async () => {
    if (account?.signedIn) await signOut(ledger, account.id);
    await ledger.ask("remove_player", { player: id, guest_id: randomId() });
  });
}
