// Adds NAME.br and NAME.gz beside each file that compresses well. Some hosts can send these copies,
// and so needn't compress the file themselves.

import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { cached } from "./cache.js";

const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
const WORTH_HAVING = 0.9;

/** @param {import("./site.js").Content} content */
export const brotli = (content) =>
  cached([JSON.stringify(BROTLI), content], () =>
    promisify(brotliCompress)(content, { params: BROTLI }),
  );

/** @param {import("./site.js").Site} site */
export async function addCompressed(site) {
  const adding = [...site.files].map(async ([path, content]) => {
    const gz = await cached(["gzip", content], () => promisify(gzip)(content, { level: 9 }));
    if (gz.length > WORTH_HAVING * Buffer.byteLength(content)) return;
    site.files.set(`${path}.gz`, gz);
    site.files.set(`${path}.br`, await brotli(content));
  });
  await Promise.all(adding);
}
