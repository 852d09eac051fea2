// The openings that the engine dealt during the build, for a device that has none of its own.

/** @param {import("../../release.js").Pool} pool */
export const poolAt = ({ folder, files, perFile }) => ({
  size: files * perFile,

  /** @param {number} number @returns {Promise<import("./answers.js").Opening>} */
  async opening(number) {
    const { body } = await fetch(`${folder}openings-${Math.floor(number / perFile)}.bin`);
    const lines = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
    return JSON.parse(lines.split("\n")[number % perFile]);
  },
});
