/** Something to tell the player. Its code picks the text "error.<code>" from the catalogue. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {Record<string, unknown>} [details] Values for the text's placeholders.
   * @param {string} [message]
   */
  constructor(code, details = {}, message = code) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
