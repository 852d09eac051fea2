// A player's album: the cards that they have turned, and the animals that they can play as.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { squareView } from "../table/little/square.js";
import { AVATARS, avatarOf, EARNED_AVATARS } from "../ui/avatars.js";
import { t } from "../words/i18n.js";
import { kindName } from "../words/rules.js";
import { attempt, showAtAnyTable, showPanel } from "./panel.js";
import { waiting } from "./parts.js";
import { animalOf } from "./people.js";

/** @import { App } from "../main.js" */
/** @import { AlbumPages, FactCard, Player } from "../python/bridge.js" */
/** @import { Store } from "../storage/store.js" */

/** @param {App} app */
export function openAlbum(app) {
  const { player, deal, store } = app.seat.session.peek();
  showAtAnyTable(app, "album.title", (panel) => {
    panel.look = "wide";
    const kind = deal.value?.kind.name;
    const page = signal(0);
    const kinds = panel.load(() => app.python.call("kinds_of_game", {}));
    const album = panel.load(() => app.python.call("pupil_album", { pupil: player.peek(), kind }));
    return () => {
      if (!album.value || !kinds.value) return waiting();
      const { squares } = album.value;
      const square = squares[page.value];
      return html`
        <div class="album">
          <div class="stack">
            ${pageTabs(squares, page)}
            ${squareView(square, kinds.value[square.kind])}
            ${keyTo(["silver", "gold"])}
          </div>
          <div class="stack">${nextAnimal(album.value)}${animalsView(store, player.value, album.value)}</div>
        </div>`;
    };
  });
}

/**
 * The animals alone, for the list of players.
 * @param {App} app
 * @param {Player} player
 */
export const openAnimals = (app, player) =>
  showPanel(app, "avatar.title", (panel) => {
    const album = panel.load(() => app.python.call("pupil_album", { pupil: player }));
    return () => animalsView(app.device, app.device.findPlayer(player.id) ?? player, album.value);
  });

/**
 * @param {{kind: string}[]} squares
 * @param {import("@preact/signals-core").Signal<number>} page
 */
export function pageTabs(squares, page) {
  /** @type {(square: {kind: string}, at: number) => unknown} */
  const tab = ({ kind }, at) =>
    html`<button aria-pressed=${at === page.value} @click=${() => (page.value = at)}>${kindName(kind)}</button>`;
  return squares.length > 1 ? html`<div class="pages">${squares.map(tab)}</div>` : nothing;
}

/**
 * What each look of a card means.
 * @param {FactCard["state"][]} states
 */
export const keyTo = (states) => html`
  <ul class="card-key">
    ${states.map((state) => html`<li><i class="fact ${state}"></i>${t(`card.${state}`)}</li>`)}
  </ul>`;

/**
 * Its shadow, and a mark for each card on the way to it.
 * @param {AlbumPages} album
 */
function nextAnimal({ animals, towardsNext, needed }) {
  const avatar = EARNED_AVATARS[animals];
  if (!avatar) return nothing;
  const marks = Array.from({ length: needed }, (_, at) => {
    return html`<i class="fact ${at < towardsNext ? "silver" : "faceDown"}"></i>`;
  });
  const label = t("album.next", { count: needed - towardsNext });
  return html`<div class="next-animal" role="img" aria-label=${label}>${marks}${animalOf({ avatar })}</div>`;
}

/**
 * The latest to have been earned come first.
 * @param {Store} store
 * @param {Player} player
 * @param {AlbumPages} [album]
 */
function animalsView(store, player, album) {
  const earned = EARNED_AVATARS.slice(0, album?.animals ?? 0).reverse();
  /** @param {string} avatar */
  const choice = (avatar) => html`
    <button aria-pressed=${avatar === avatarOf(player)}
      @click=${() => attempt(() => store.ask("prefer", { player: player.id, choices: { avatar } }))}>
      ${animalOf({ avatar }, t(`avatar.${avatar}`))}
    </button>`;
  return html`<div class="avatars">${[...earned, ...AVATARS].map(choice)}</div>`;
}
