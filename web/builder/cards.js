// The 52 faces as SVG, made of Adrian Kennard's courts, pips and lettering.
// We set them out afresh, with corner indices large enough for a phone.

import { readText } from "./site.js";

/** @typedef {{tag: string, props: Record<string, any>, children: Node[]}} Node */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const RED = "#c8202f";
const BLACK = "#1c2030";
const PAPER = "#fffdf6";
/** @type {Record<string, string>} */
const INK = { C: BLACK, D: RED, H: RED, S: BLACK };
/** @type {Record<string, string>} */
const SOFTER = { red: RED, "#44F": "#2b4c9b", "#FC4": "#f4c04e", "#000": BLACK };
// Widths by which the parts of an original card are told apart.
const INDEX_WIDTH = 32;
const SMALL_PIP_WIDTH = 26.769;
const COURT_WIDTH = 164.8;

/** The SVG files by name, such as "10H.svg". @returns {Promise<Record<string, string>>} */
export async function cardFaces() {
  const deck = await loadDeck();
  const files = Object.keys(INK).flatMap((suit) =>
    RANKS.map((rank) => [
      `${rank}${suit}.svg`,
      face(rank, suit, deck[suit + rank.toLowerCase()]({})),
    ]),
  );
  return Object.fromEntries(files);
}

/** The deck ships as React components; a one-line `createElement` turns them into plain trees. */
async function loadDeck() {
  const source = await readText("web/node_modules/@letele/playing-cards/dist/index.esm.js");
  const standIns = `const _extends = Object.assign;
    const React = { createElement: (tag, props, ...children) =>
      ({ tag, props: props ?? {}, children: children.filter((child) => child?.tag) }) };`;
  const module = standIns + source.replace(/^import .*$/gm, "");
  return import(`data:text/javascript;base64,${Buffer.from(module).toString("base64")}`);
}

/** @param {string} rank @param {string} suit @param {Node} original */
function face(rank, suit, original) {
  const nodes = descendants(original);
  const uses = original.children.filter((node) => node.tag === "use");
  /** @param {number} width */
  const outline = (width) => {
    const id = uses.find((use) => use.props.width === width)?.props.xlinkHref.slice(1);
    return nodes.find((node) => node.props.id === id)?.children[0].props.d;
  };
  const pipOutline = outline(SMALL_PIP_WIDTH);
  /** @type {(x: number, y: number, size: number) => string} */
  const pip = (x, y, size) =>
    `<path transform="translate(${x} ${y}) scale(${(size / 1000).toFixed(3)})" d="${pipOutline}"/>`;

  const index = `<path transform="translate(-88 -126) scale(${rank === "10" ? 0.066 : 0.07} .058)"
    d="${outline(INDEX_WIDTH)}" fill="none" stroke="${INK[suit]}" stroke-width="140"
    stroke-linecap="round" stroke-linejoin="round"/>${pip(-88, -72, 27)}`;
  const body = "JQK".includes(rank) ? court(nodes, uses) : pips(rank, original, pip);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336">
    <rect x="-120" y="-168" width="240" height="336" rx="18" fill="${PAPER}"/>
    <g fill="${"JQK".includes(rank) ? BLACK : INK[suit]}">${body}</g>
    <g fill="${INK[suit]}">${twice(index)}</g></svg>`.replace(/\s+/g, " ");
}

/**
 * @param {string} rank
 * @param {Node} original
 * @param {(x: number, y: number, size: number) => string} pip
 */
function pips(rank, original, pip) {
  if (rank === "A") return pip(0, 0, 136);
  // As large as their number allows, so that a child counting them leaves out the corners.
  const [size, spread] = Number(rank) <= 6 ? [62, 0.8] : Number(rank) <= 8 ? [52, 0.9] : [44, 1];
  /** @param {Node} group */
  const half = (group) =>
    group.children
      .filter(({ tag, props }) => tag === "use" && props.width > INDEX_WIDTH)
      .map(({ props: { x, y, width } }) =>
        pip(Math.round((x + width / 2) * 0.66), Math.round((y + width / 2) * spread), size),
      )
      .join("");
  const turned = original.children.find((node) => node.tag === "g");
  return `${half(original)}<g transform="rotate(180)">${turned ? half(turned) : ""}</g>`;
}

/** @param {Node[]} nodes @param {Node[]} uses */
function court(nodes, uses) {
  const symbols = nodes.filter((node) => node.tag === "symbol");
  const layers = uses.filter((use) => use.props.width === COURT_WIDTH);
  const frame = "M-56-130.4H82.4V34H56v96.4H-82.4V-34H-56z";
  const clearing = `<path d="M-90-140h34v106h-34z" fill="${PAPER}"/>`;
  return `${[...symbols, ...layers].map(markup).join("")}${twice(clearing)}
    <path d="${frame}" fill="none" stroke="${SOFTER["#44F"]}" stroke-width="1.5"/>`;
}

/** The same drawing at both ends of the card. @param {string} drawing */
const twice = (drawing) => `${drawing}<g transform="rotate(180)">${drawing}</g>`;

/** @param {Node} node @returns {Node[]} */
const descendants = (node) => node.children.flatMap((child) => [child, ...descendants(child)]);

/** @param {Node} node @returns {string} */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const dashed = name.replace(/^(stroke|fill)([A-Z])/, (_, a, b) => `${a}-${b.toLowerCase()}`);
    return ` ${name === "xlinkHref" ? "href" : dashed}="${SOFTER[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}
