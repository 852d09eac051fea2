// The players who share this device, and the way to all that is theirs.

import { html, nothing } from "lit-html";
import { signOut } from "../online/accounts.js";
import { unsent } from "../online/sync.js";
import { HAS_SERVER } from "../release.js";
import { randomId } from "../storage/ids.js";
import { ask } from "../storage/ledger.js";
import { player as current, players, switchTo } from "../storage/players.js";
import { AVATARS, avatarOf } from "../ui/avatars.js";
import { iconButton, words } from "../ui/templates.js";
import { language, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openBackup } from "./backup.js";
import { playAs } from "./child.js";
import { openHistory } from "./history.js";
import { openLeaderboard } from "./leaderboard.js";
import { attempt, showPanel } from "./panel.js";
import { confirm, form, row, textField } from "./parts.js";
import { animalOf } from "./people.js";

/** @import { Player } from "../python/bridge.js" */

export const openPlayers = () =>
  showPanel("players.title", () => () => {
    const { compare } = new Intl.Collator(language.value);
    const byName = [...players.value].sort((one, other) => compare(nameOf(one), nameOf(other)));
    return html`
      <div class="rows">${byName.map(playerRow)} ${row("plus", t("players.add"), openAdd)}</div>
      ${current.value.isVisitor ? nothing : ownRows(current.value)}
      <div class="rows">
        ${row("trophy", t("board.title"), openLeaderboard)}
        ${row("download", t("backup.title"), openBackup)}
      </div>`;
  });

/** @param {Player} player */
function playerRow(player) {
  const name = nameOf(player);
  const isCurrent = player === current.value;
  const points = t("count.points", { count: player.totals.points });
  return html`
    <div class="row-with-tools">
      <button class="row" aria-current=${isCurrent} @click=${() => playAs(player.id)}>
        ${animalOf(player)}
        <span><b><bdi translate="no">${name}</bdi></b>
          <small>${words(isCurrent ? `${t("players.playing")} · ${points}` : points)}</small></span>
      </button>
      ${iconButton("pencil", t("players.renameOne", { name }), () => openRename(player))}
      ${iconButton("trash-2", t("players.deleteOne", { name }), () => askToDelete(player))}
    </div>`;
}

/** @param {Player} player */
const ownRows = (player) => html`
  ${player.name ? nothing : html`<p>${t("players.guestAbout")}</p>${nameForm(player)}`}
  <div class="rows">
    ${row("paw-print", t("avatar.title"), openAvatars)}
    ${row("history", t("history.title"), () => openHistory(player.id))}
    ${HAS_SERVER ? accountRows() : nothing}
  </div>`;

/** @param {Player} player @param {() => void} [then] */
const nameForm = (player, then) =>
  form(textField(t("players.name"), "name", player.name ?? ""), t("action.save"), ({ name }) =>
    ask("rename_player", { player: player.id, name }).then(then),
  );

/** @param {Player} player */
function openRename(player) {
  const title = () => t("players.renameOne", { name: nameOf(player) });
  showPanel(title, (panel) => () => nameForm(player, () => panel.close()));
}

const openAdd = () =>
  showPanel("players.add", (panel) => () => {
    return form(textField(t("players.name"), "name"), t("action.save"), async ({ name }) => {
      const id = randomId();
      await ask("add_player", { new_id: id, name, animals: AVATARS });
      if (!panel.signal.aborted) switchTo(id);
      panel.close();
    });
  });

const openAvatars = () =>
  showPanel("avatar.title", () => () => html`<div class="avatars">${AVATARS.map(choice)}</div>`);

/** @param {string} avatar */
const choice = (avatar) => html`
  <button aria-pressed=${avatar === avatarOf(current.value)}
    @click=${() => attempt(() => ask("prefer", { player: current.value.id, choices: { avatar } }))}>
    ${animalOf({ avatar }, t(`avatar.${avatar}`))}
  </button>`;

/** @param {Player} player */
async function askToDelete(player) {
  const { id, account, totals } = player;
  const count = (await unsent(player)).filter(({ ending }) => ending.winner === "you").length;
  const values = { name: nameOf(player), games: t("count.games", { count: totals.games }) };
  const warning = [
    t("players.deleteWarning", values),
    account && t("players.accountStays"),
    count && t("players.unsentWins", { count }),
  ];
  confirm(t("players.deleteOne", values), warning.filter(Boolean).join(" "), async () => {
    if (account?.signedIn) await signOut(account.id);
    await ask("remove_player", { player: id, guest_id: randomId() });
  });
}
