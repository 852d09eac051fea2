/**
 * One kind of event, with typed listeners.
 * @template [Value=void]
 */
export class Signal {
  /** @type {Set<(value: Value) => unknown>} */
  #listeners = new Set();

  /** Returns the function that stops listening. @param {(value: Value) => unknown} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Value} value */
  emit(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
