// The shared leaderboard's routes, as docs/api.md describes them.

import { Problem } from "../problem.js";

const TIMEOUT_MS = 30_000;

/**
 * @param {string} method
 * @param {string} route
 * @param {{account?: string, body?: object}} [options] `account` picks one of the browser's sessions.
 * @returns {Promise<any>}
 */
export async function request(method, route, { account, body } = {}) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${route}`, {
      method,
      headers: { "Content-Type": "application/json", ...(account && { "War-Account": account }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Problem("unreachable");
  }
  if (response.ok) return answer;
  if (response.status >= 500 || !answer?.error) throw new Problem("unreachable");
  const { code, details, message } = answer.error;
  throw new Problem(code, details, message);
}
