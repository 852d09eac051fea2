// The device's own calendar. Python reads no clock, so the page tells it the date and the zone.

const MINUTE_MS = 60_000;

/** How far the device's time zone is ahead of UTC. */
export const minutesEast = () => -new Date().getTimezoneOffset();

/** The local date, such as "2027-01-04". */
export const today = () =>
  new Date(Date.now() + minutesEast() * MINUTE_MS).toISOString().slice(0, 10);

/**
 * A time on this day, by the device's clock. It is noon, so no change of the clocks can move it.
 * @param {string} day Such as "2027-03-28".
 */
export const noonOn = (day) => new Date(`${day}T12:00`);
