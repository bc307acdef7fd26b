const TRIES = 3;
const REPLY_MS = 8000;

/**
 * Fetches, and asks again after no reply, a 5xx or a 429. The last reply is returned whatever its status.
 * @param {string} url
 * @param {RequestInit} request one that is safe to repeat
 * @param {number} deadline when to give up, in the milliseconds of `Date.now()`
 * @returns {Promise<Response>}
 */
export async function fetchWithRetries(url, request, deadline) {
  for (let tries = 1; ; tries++) {
    const left = deadline - Date.now();
    if (left <= 0) throw new Error("There is no time left for another call.");
    const sent = fetch(url, { ...request, signal: AbortSignal.timeout(Math.min(left, REPLY_MS)) });
    const reply = await sent.catch(() => null);
    const wait = 1000 * (Number(reply?.headers.get("Retry-After")) || 0.5 * tries);
    const mayPass = !reply || reply.status >= 500 || reply.status === 429;
    if (!mayPass || tries === TRIES || Date.now() + wait >= deadline) return sent;
    await reply?.body?.cancel();
    await new Promise((wake) => setTimeout(wake, wait));
  }
}
