/** An id for a player or a save. `crypto.randomUUID` would do, but plain HTTP lacks it. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
