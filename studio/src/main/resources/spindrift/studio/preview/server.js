// Makes requests to the preview's server.

const NO_ANSWER = 204;

/** The server received a request, and could not do what it asked. Any other failure is a lost connection. */
export class ServerError extends Error {}

/** @param {number} ms */
export const pause = ms => new Promise(resolve => setTimeout(resolve, ms));

/**
 * Returns the server's response, or null if it is not ready or the request was superseded.
 * @type {(address: string, signal?: AbortSignal) => Promise<Response | null>}
 */
export async function request(address, signal) {
  const answer = await fetch(address, { signal });
  if (!answer.ok) throw new ServerError(await answer.text());
  return answer.status === NO_ANSWER ? null : answer;
}
