const TRIES = 3;
const REPLY_MS = 8000;
const LONGEST_WAIT_SECONDS = 10;

/**
 * Fetches, and asks again after no reply, a 5xx or a 429. The last reply is returned whatever its status.
 * @param {string} url
 * @param {RequestInit} request one that is safe to repeat
 * @param {number[]} [alsoRetried] other statuses that may pass
 * @returns {Promise<Response>}
 */
export async function fetchWithRetries(url, request, alsoRetried = []) {
  const send = () => fetch(url, { ...request, signal: AbortSignal.timeout(REPLY_MS) });
  for (let tries = 1; tries < TRIES; tries++) {
    const reply = await send().catch(() => null);
    const seconds = Number(reply?.headers.get("Retry-After") ?? 0.5 * tries);
    const mayPass = !reply || reply.status >= 500 || [429, ...alsoRetried].includes(reply.status);
    if (reply && (!mayPass || seconds > LONGEST_WAIT_SECONDS)) return reply;
    await reply?.body?.cancel();
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  }
  return send();
}
