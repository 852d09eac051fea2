// Small helpers for the page.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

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
 * Text that may change. A page translator replaces text nodes, so lit's own would go stale.
 * @param {unknown} text
 */
export const words = (text) => (text === "" ? nothing : keyed(text, html`<span>${text}</span>`));

/** @param {string} name Lucide's name for it. The build ships those that it finds in the source. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;

/** @param {string} name @param {string} label @param {() => unknown} action */
export const iconButton = (name, label, action) => html`
  <button class="round-button plain" aria-label=${label} @click=${action}>${icon(name)}</button>`;

/** @param {string} style A class. @param {[term: string, value: unknown][]} entries */
export const definitions = (style, entries) => html`
  <dl class=${style}>
    ${entries.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}
  </dl>`;

/** @param {Element} button @param {string} name */
export const setIcon = (button, name) => find("use", button).setAttribute("href", `#icon-${name}`);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const wantsStillness = () => reducedMotion.matches;
