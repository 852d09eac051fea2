// The oldest browsers that the page is for, and a check that they understand its CSS.
//
// esbuild rewrites newer syntax for them, but lets a newer property or keyword through. So the
// check goes by MDN's data, which lists keywords too, such as `safe` in `justify-content`.

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

/** These are Pyodide's oldest too. A test holds the README to them. */
export const BROWSERS = { safari: "16.4", chrome: "112", firefox: "114" };

/**
 * Properties that a browser may ignore. Lines are then less even, and a browser with no forced
 * colours needs none adjusted. One with a prefix is meant for a single browser.
 */
const OPTIONAL = /^(text-wrap|forced-color-adjust|-webkit-.*)$/;

/** @type {{css: Record<string, any>}} */
const { css: mdn } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * What a style sheet uses that one of the browsers lacks, such as "safe (safari 17.6)".
 * @param {string} sheet
 */
export function tooNewIn(sheet) {
  const found = new Set();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const property = declaration?.property ?? "";
    const [name, feature] = featureOf(node, property) ?? [];
    if (!feature?.__compat || OPTIONAL.test(property)) return;
    for (const [browser, oldest] of Object.entries(BROWSERS)) {
      const since = firstVersion(feature.__compat.support[browser]);
      if (since > Number(oldest)) found.add(`${name} (${browser} ${since})`);
    }
  });
  return [...found];
}

/**
 * A part of the CSS by its name, with MDN's entry for it if there is one.
 * @param {import("css-tree").CssNode} node
 * @param {string} property The one that this node sets, or whose value it is part of.
 * @returns {[string, any] | undefined}
 */
function featureOf(node, property) {
  switch (node.type) {
    case "Declaration":
      return [property, mdn.properties[property]];
    case "Identifier":
      return [node.name, mdn.properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, mdn.types[node.name] ?? mdn.types.color[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, mdn.selectors[node.name]];
    case "Atrule":
      return [`@${node.name}`, mdn["at-rules"][node.name]];
    default:
      return undefined;
  }
}

/**
 * The version from which a browser has had a feature, with no flag. esbuild adds any prefix.
 * @param {any} support MDN's statement, or a list of them.
 */
function firstVersion(support) {
  const unflagged = [support].flat().filter((each) => !each.flags);
  const versions = unflagged.map(({ version_added }) => /[\d.]+/.exec(version_added)?.[0]);
  return Math.min(...versions.map((version) => Number(version ?? Infinity)));
}
