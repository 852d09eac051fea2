// The pieces that panels are made of.

import { html, nothing } from "lit-html";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { attempt, showPanel } from "./panel.js";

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
    <span><b>${title}</b> ${detail ? html`<small>${words(detail)}</small>` : nothing}</span>
  </button>`;

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {string} [kind]
 */
export const button = (label, work, kind = "") =>
  html`<button class="button ${kind}" type="button"
    @click=${(/** @type {any} */ event) => attempt(work, event.currentTarget)}>${words(label)}</button>`;

/**
 * A field with a `note` is optional, and any other is required.
 * @param {string} label
 * @param {string} name
 */
export const textField = (
  label,
  name,
  value = "",
  { note = "", autocomplete = "off" } = {},
) => html`
  <label class="form-field">${label}
    <input name=${name} value=${value} placeholder=${note && t("challenge.optional")} dir="auto"
      ?required=${!note} autocomplete=${autocomplete} autocapitalize="words" spellcheck="false">
    ${note && html`<small class="fine">${note}</small>`}
  </label>`;

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string | number, text: string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => unknown} [onChange]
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
 * @param {unknown} fields
 * @param {string} submitLabel
 * @param {(values: Record<string, string>) => unknown} onSubmit
 * @param {string} [kind]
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
    attempt(() => onSubmit(values), /** @type {Element} */ (event.target));
  };
  return html`
    <form class="stack" novalidate @submit=${submit}>
      ${fields}<button class="button ${kind}">${submitLabel}</button>
    </form>`;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} change
 */
export const toggle = (label, isOn, change) => html`
  <label class="toggle">${label}
    <input type="checkbox" .checked=${isOn} @change=${(/** @type {any} */ event) => change(event.target.checked)}>
  </label>`;

/** In place of a view, until Python has answered. */
export const waiting = () => html`<p>${t("loading.python")}</p>`;

/**
 * Ask before something that can't be undone.
 * @param {import("../main.js").App} app
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} work
 */
export const confirm = (app, title, warning, work) =>
  showPanel(
    app,
    () => title,
    (panel) => () =>
      html`
      <p>${warning}</p>
      <div class="buttons">
        ${button(t("action.cancel"), () => panel.close())}
        ${button(title, () => work().then(() => panel.close()), "danger")}
      </div>`,
  );

/**
 * It can be shown, to check for a mistyping: only whoever runs the server can reset one.
 * @param {string} label
 * @param {string} name
 * @param {"current" | "new"} kind
 */
export function passphraseField(label, name, kind) {
  /** @param {any} event */
  const reveal = ({ target }) => {
    target.form.elements[name].type = target.checked ? "text" : "password";
  };
  return html`
    <label class="form-field">${label}
      <input type="password" name=${name} required autocomplete="${kind}-password"
        autocapitalize="off" spellcheck="false">
    </label>
    <label class="toggle minor">${t("account.show")}<input type="checkbox" @change=${reveal}></label>`;
}
