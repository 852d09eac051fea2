// Little player's part in a flip. The table calls these only while the player is little.

import { game } from "../../game/current.js";

/** @import { Scene } from "../../game/looking-back.js" */

/**
 * The table holds back the outcome until the promise, if there is one, resolves.
 * @param {Scene} _scene @param {number} _turnedMs @param {AbortSignal} _signal
 * @returns {Promise<unknown> | undefined}
 */
export const ask = (_scene, _turnedMs, _signal) => undefined;

export const flip = () => game.flip();

/** @param {Scene} _scene @param {boolean} _isNews @param {AbortSignal} _signal */
export function end(_scene, _isNews, _signal) {}
