// A layer over `RemotePython`: a worker that dies or crashes is replaced, and the calls go on.

import { turns } from "../../turns.js";

/** @import { Question, RemotePython } from "../remote.js" */

const DEAD_AFTER_MS = 5_000;

/**
 * @param {typeof RemotePython} Python
 * @returns {typeof RemotePython}
 */
export const withRecovery = (Python) =>
  class extends Python {
    /** One call at a time, so that no ping waits behind another call's work. */
    #inTurn = turns();

    /**
     * Launch a second time if the first worker never answers. Chromium loses a worker's script if
     * the service worker is replaced at the moment that it loads.
     */
    async launch() {
      const launching = super.launch();
      const isAlive = await Promise.race([this.#ping(), launching.catch(() => false)]);
      return isAlive ? launching : super.launch();
    }

    /** @param {Question} question */
    send(question) {
      return this.#inTurn(async () => {
        for (;;) {
          await this.started();
          const isAlive = this.#ping();
          const answer = super.send(question);
          // Python still works after one of its own exceptions. Any other error means that the
          // interpreter has crashed, so it is started again for the next call.
          answer.catch((error) => {
            if (error.name !== "PythonError") this.start();
          });
          if (await isAlive) return answer;
          this.start();
        }
      });
    }

    /**
     * Resolves to whether the worker is alive, which no browser event tells. A ping sent just ahead
     * of a call is answered before that call begins. So however long the call takes, only a dead
     * worker stays silent.
     */
    #ping() {
      const { api } = this;
      return new Promise((resolve) => {
        api?.ping().then(() => resolve(true));
        setTimeout(() => {
          const isSameWorker = this.api === api;
          if (isSameWorker) resolve(false);
        }, DEAD_AFTER_MS);
      });
    }
  };
