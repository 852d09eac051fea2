// Small helpers for the page.

/**
 * An element that index.html is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * Leaves an unchanged element alone, which spares a layout.
 * @param {Element} element
 * @param {string | number} value
 */
export function setText(element, value) {
  if (element.textContent !== String(value)) element.textContent = String(value);
}

/**
 * The same for a `data-` attribute, which spares matching the CSS again.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number} value
 */
export function setData(element, name, value) {
  if (element.dataset[name] !== String(value)) element.dataset[name] = String(value);
}

/**
 * @param {Element} button
 * @param {string} name
 */
export const setIcon = (button, name) => find("use", button).setAttribute("href", `#icon-${name}`);

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
