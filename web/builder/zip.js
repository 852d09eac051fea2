// Stands in for fflate inside write-excel-file. fflate's own `zip` hands a large file to a worker
// made from a blob. The page's content security policy forbids that, so `zip` would never finish.
// This one does the work without a worker.

import { strToU8, zipSync } from "../node_modules/fflate/esm/browser.js";

/**
 * @param {Record<string, Uint8Array>} files
 * @param {(error: null, zip: Uint8Array) => void} done
 */
export const zip = (files, done) => done(null, zipSync(files));
export { strToU8, zipSync };
