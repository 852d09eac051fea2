// The least of a page that the source can be imported in: what the build writes into index.html.

const FILES = { openings: {}, presets: {}, cards: { names: [] } };
const WRITTEN = {
  files: { ...FILES, python: { files: {}, checks: { wheel: { sha256: "engine" } } } },
  english: {},
};

export const ROOT = "https://example.org/";

export const builtDocument = () => ({
  getElementById: (id) => ({ textContent: JSON.stringify(WRITTEN[id]) }),
  querySelector: () => null,
});

/** Call it before importing the source. */
export function becomeAPage() {
  Object.assign(globalThis, { document: builtDocument(), location: { href: ROOT } });
}
