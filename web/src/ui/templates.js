// Small pieces of view, for lit-html.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/**
 * Text that may change. A page translator replaces text nodes, so lit's own would go stale.
 * @param {unknown} text
 */
export const words = (text) => (text === "" ? nothing : keyed(text, html`<span>${text}</span>`));

/** @param {string} name Lucide's name for it. The build ships those that it finds in the source. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;

/**
 * @param {string} name
 * @param {string} label
 * @param {(event: Event) => unknown} action
 */
export const iconButton = (name, label, action) => html`
  <button class="round-button plain" aria-label=${label} @click=${action}>${icon(name)}</button>`;

/**
 * @param {string} style A class.
 * @param {[term: string, value: unknown][]} entries
 */
export const definitions = (style, entries) => html`
  <dl class=${style}>
    ${entries.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}
  </dl>`;
