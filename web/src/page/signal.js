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

  /** Returns what the listeners did, for a caller that must wait for them. @param {Value} value */
  emit(value) {
    return [...this.#listeners].map((listener) => listener(value));
  }
}
