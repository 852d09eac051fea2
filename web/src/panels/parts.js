// The pieces that panels are made of.

import { html, nothing } from "lit-html";
import { icon } from "../page/dom.js";
import { t } from "../words/i18n.js";
import { attempt, goBack, openPanel } from "./panel.js";

/**
 * A full-width button.
 * @param {string} iconName
 * @param {unknown} title
 * @param {() => unknown} action
 * @param {unknown} [detail]
 */
export const row = (iconName, title, action, detail) => html`
  <button class="row" @click=${() => action()}>
    ${icon(iconName)}
    <span><b>${title}</b> ${detail ? html`<small>${detail}</small>` : nothing}</span>
  </button>`;

/** @param {string} label @param {() => unknown} work @param {string} [kind] */
export const button = (label, work, kind = "") =>
  html`<button class="button ${kind}" type="button" @click=${() => attempt(work)}>${label}</button>`;

/** @param {string} label @param {string} name @param {string} [value] */
export const textField = (label, name, value = "") => html`
  <label class="form-field">${label}
    <input name=${name} value=${value} dir="auto" required
      autocomplete="off" autocapitalize="off" spellcheck="false">
  </label>`;

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string | number, text: string][]} options
 * @param {string | number} chosen @param {(value: string) => unknown} [onChange]
 */
export const selectField = (label, name, options, chosen, onChange) => html`
  <label class="form-field">${label}
    <select name=${name} @change=${(/** @type {any} */ event) => onChange?.(event.target.value)}>
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} ?selected=${value === chosen}>${text}</option>`,
      )}
    </select>
  </label>`;

/**
 * The browser's own checks are off: ours name the cause, in the page's language.
 * @param {unknown} fields @param {string} submitLabel
 * @param {(values: Record<string, string>) => unknown} onSubmit @param {string} [kind]
 */
export function form(fields, submitLabel, onSubmit, kind = "primary") {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    /** @type {Record<string, string>} */
    const values = {};
    new FormData(/** @type {HTMLFormElement} */ (event.target)).forEach((value, name) => {
      values[name] = String(value);
    });
    attempt(() => onSubmit(values));
  };
  return html`
    <form class="stack" novalidate @submit=${submit}>
      ${fields}<button class="button ${kind}">${submitLabel}</button>
    </form>`;
}

/**
 * Ask before something that can't be undone.
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} work
 */
export function confirm(title, warning, work) {
  openPanel({
    title: () => title,
    view: () => html`
      <p>${warning}</p>
      <div class="buttons">
        ${button(t("action.cancel"), goBack)} ${button(title, () => work().then(goBack), "danger")}
      </div>`,
  });
}
