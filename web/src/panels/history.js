// One player's totals and records, and every game that they have finished.

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { game } from "../game/current.js";
import { ROOT } from "../release.js";
import { ask } from "../storage/ledger.js";
import { player as current, findPlayer } from "../storage/players.js";
import { readRecords } from "../storage/records.js";
import { definitions, iconButton } from "../ui/templates.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { shareResult } from "./share.js";
import { saveSpreadsheet } from "./spreadsheet.js";

const PAGE_SIZE = 20;

/** @param {string} id */
export function openHistory(id) {
  const player = computed(() => findPlayer(id) ?? current.value);
  const most = signal(PAGE_SIZE);
  const read = async () =>
    readRecords({ store: "results", player: player.value.id, newestFirst: true, most: most.value });
  const save = async () =>
    saveSpreadsheet("war-history", await ask("write_history", { player: id, root: ROOT }));

  /** @param {import("../python/bridge.js").Result[]} games */
  function view(games) {
    const { totals, unknown, little } = player.value;
    const kept = t("count.games", { count: unknown?.length });
    return html`
      ${definitions(
        "tiles",
        Object.entries(totals).map(([name, value]) => [t(`totals.${name}`), formatNumber(value)]),
      )}
      <h3>${t("history.games")}</h3>
      <p>${t(totals.games ? "history.about" : "history.empty")}</p>
      ${unknown?.length ? html`<p>${t("backup.unknown", { games: kept })}</p>` : nothing}
      <div class="rows">${games.map((each) => gameRow(each, Boolean(little || each.little)))}</div>
      <div class="buttons">
        ${games.length && games.length < totals.games ? button(t("action.more"), () => (most.value += PAGE_SIZE)) : nothing}
        ${games.length ? button(t("history.spreadsheet"), save) : nothing}
      </div>`;
  }
  showPanel(
    () => nameOf(player.value),
    (panel) => {
      const games = panel.follow(read);
      return () => view(games.value ?? []);
    },
  );
}

/** A little player's games have no verdict. @param {import("../python/bridge.js").Result} result @param {boolean} isLittle */
function gameRow(result, isLittle) {
  const { ending, challenge, seed, rules } = result;
  const verdict = isLittle ? "little" : ending.winner;
  const icons = { little: "star", you: "trophy", computer: "bot" };
  const isChallenge = challenge || rules.seat;
  const name = challenge?.friend;
  const detail = [
    isChallenge && (name ? t("history.against", { name }) : t("history.againstFriend")),
    rulesName(result),
    t("count.rounds", { count: ending.rounds }),
    formatTime(result.finishedAt),
  ];
  const title = html`${t(`history.${verdict}`)} · <bdi>${seed}</bdi>`;
  const watch = () => {
    closePanels();
    game.watch(result);
  };
  return html`
    <div class="row-with-tools">
      ${row(isChallenge ? "handshake" : icons[verdict], title, watch, detail.filter(Boolean).join(" · "))}
      ${iconButton("share-2", t("history.share", { seed }), () => shareResult(result))}
    </div>`;
}
