// Your card count by round, with the wars marked. It is also the slider for looking back.

import { find } from "../page/dom.js";
import { t } from "../words/i18n.js";

/** @import { Scene } from "../game/game.js" */

const FEWEST_ROUNDS = 20;
const MOST_POINTS = 250;

export class Chart {
  #engine;
  #svg = find("#chart");
  #slider = /** @type {HTMLInputElement} */ (find("#scrubber"));
  #link = "";
  /** @type {import("../python/bridge.js").Chart | undefined} */
  #game;
  /** @type {Scene | undefined} */
  #scene;

  /** @param {import("./table.js").TableNeeds["python"]} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Scene} scene */
  async show(scene) {
    this.#scene = scene;
    const { link, seed, rules } = scene.deal;
    if (link !== this.#link) {
      this.#link = link;
      this.#game = undefined;
      this.#draw(scene);
      const game = await this.#engine.call("chart", { seed, rules });
      if (link === this.#link) this.#game = game;
    }
    this.#draw(this.#scene);
  }

  /** @param {Scene} scene */
  #draw({ deal, frame, latest }) {
    // The axis goes by the rounds played: the game's full length would be a spoiler.
    const span = Math.max(latest.round, latest.ending ? 1 : FEWEST_ROUNDS);
    const total = deal.inForce.deck;
    const settled = latest.tie && !latest.ending ? latest.round - 1 : latest.round;
    const counts = this.#game?.counts.slice(0, settled + 1) ?? [];
    const wars = this.#game?.wars.filter((round) => round <= latest.round) ?? [];
    const every = Math.ceil(counts.length / MOST_POINTS);
    const points = counts
      .flatMap((count, round) =>
        round % every === 0 || round === settled ? `${round} ${total - count}` : [],
      )
      .join("L");

    this.#svg.setAttribute("viewBox", `0 0 ${span} ${total}`);
    this.#trace("line", points && `M${points}`);
    this.#trace("area", points && `M${points}V${total}H0z`);
    this.#trace("middle", `M0 ${total / 2}H${span}`);
    this.#trace("wars", wars.map((round) => `M${round} ${total}v-${total / 4}`).join(""));
    this.#trace("cursor", frame === latest ? "" : `M${frame.round} 0V${total}`);

    this.#slider.max = String(span);
    this.#slider.value = String(frame.round);
    const values = { round: frame.round, you: frame.you.count, computer: frame.computer.count };
    this.#slider.setAttribute("aria-valuetext", t("chart.value", values));
  }

  /** @param {string} part @param {string} path */
  #trace(part, path) {
    find(`.${part}`, this.#svg).setAttribute("d", path);
  }
}
