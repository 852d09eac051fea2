// Checks for data that has been out of our hands: stored records and imported files.

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
export const isText = (value) => typeof value === "string" && value !== "";

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** Milliseconds since 1970, up to the year 9999. @param {unknown} value */
export const isTime = (value) => isCount(value) && Number(value) < Date.UTC(10_000, 0);

/** Whether the seed and rules mean anything is for the engine to say. @param {unknown} value */
export const namesDeal = (value) => isObject(value) && isText(value.seed) && isObject(value.rules);
