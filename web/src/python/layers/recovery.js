// A layer over the page's handle: a worker that dies or crashes is replaced, and the calls go on.

import { turns } from "../../turns.js";

/** @import { Question, RemotePython } from "../remote.js" */

const DEAD_AFTER_MS = 5_000;

/** @param {typeof RemotePython} Python @returns {typeof RemotePython} */
export const withRecovery = (Python) =>
  class extends Python {
    /** One call at a time, so that no ping waits behind another call's work. */
    #inTurn = turns();

    /** Chromium loses a worker's script if the service worker is replaced at that very moment. */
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
          const [isAlive, answer] = [this.#ping(), super.send(question)];
          // Python's own exceptions leave it sound. Anything else is a crash of the interpreter.
          answer.catch((error) => error.name !== "PythonError" && this.start());
          if (await isAlive) return answer;
          this.start();
        }
      });
    }

    /**
     * No event tells of a worker's death. A ping sent just ahead of some work is answered before
     * that work begins, so however long the work takes, only a dead worker stays silent.
     */
    #ping() {
      const { api } = this;
      return new Promise((resolve) => {
        api?.ping().then(() => resolve(true));
        setTimeout(() => this.api === api && resolve(false), DEAD_AFTER_MS);
      });
    }
  };
