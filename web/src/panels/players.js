// The players who share this device: switch, add, rename and delete.

import { html, nothing } from "lit-html";
import { signOut } from "../online/accounts.js";
import { HAS_SERVER } from "../release.js";
import { randomId } from "../storage/ids.js";
import { ask } from "../storage/ledger.js";
import { player as current, players, switchTo } from "../storage/players.js";
import { iconButton } from "../ui/templates.js";
import { language, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openBackup } from "./backup.js";
import { openHistory } from "./history.js";
import { closePanels, showPanel } from "./panel.js";
import { confirm, form, row, textField } from "./parts.js";

/** @import { Player } from "../python/bridge.js" */

export function openPlayers() {
  /** @param {Player} player */
  const playerRow = (player) => {
    const name = nameOf(player);
    const isCurrent = player === current.value;
    const points = t("count.points", { count: player.totals.points });
    const detail = isCurrent ? `${t("players.playing")} · ${points}` : points;
    const choose = () => {
      closePanels();
      switchTo(player.id);
    };
    return html`
      <div class="row-with-tools">
        ${row(isCurrent ? "check" : "smile", html`<bdi translate="no">${name}</bdi>`, choose, detail)}
        ${iconButton("pencil", t("players.renameOne", { name }), () => openRename(player))}
        ${iconButton("trash-2", t("players.deleteOne", { name }), () => askToDelete(player))}
      </div>`;
  };

  const guestForm = () => html`<p>${t("players.guestAbout")}</p>${nameForm(current.value)}`;
  const byName = () =>
    [...players.value].sort((one, other) =>
      nameOf(one).localeCompare(nameOf(other), language.value),
    );

  const view = () => html`
      ${current.value.name ? nothing : guestForm()}
      <div class="rows">${byName().map(playerRow)}</div>
      <div class="rows">
        ${row("plus", t("players.add"), () => openAdd())}
        ${row("history", t("history.title"), () => openHistory(current.value))}
        ${HAS_SERVER ? accountRows() : nothing}
        ${row("download", t("backup.title"), () => openBackup())}
      </div>`;
  showPanel("players.title", () => view);
}

/** @param {Player} player @param {() => void} [then] */
const nameForm = (player, then) =>
  form(
    textField(t("players.name"), "name", player.name ?? ""),
    t("action.save"),
    async ({ name }) => {
      await ask("rename_player", { player: player.id, name });
      then?.();
    },
  );

/** @param {Player} player */
const openRename = (player) =>
  showPanel(
    () => t("players.renameOne", { name: nameOf(player) }),
    (panel) => () => nameForm(player, () => panel.close()),
  );

const openAdd = () =>
  showPanel("players.add", (panel) => {
    /** @param {Record<string, string>} values */
    async function add({ name }) {
      const id = randomId();
      await ask("add_player", { new_id: id, name });
      if (!panel.signal.aborted) switchTo(id);
      panel.close();
    }
    return () => form(textField(t("players.name"), "name"), t("action.save"), add);
  });

/** @param {Player} player */
function askToDelete(player) {
  const { id, account, totals } = player;
  const values = { name: nameOf(player), games: t("count.games", { count: totals.games }) };
  const warning = [t("players.deleteWarning", values), account ? t("players.accountStays") : ""];
  confirm(t("players.deleteOne", values), warning.join(" "), async () => {
    if (account?.signedIn) await signOut(account.id);
    await ask("remove_player", { player: id, guest_id: randomId() });
  });
}
