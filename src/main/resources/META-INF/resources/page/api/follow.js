// Keeps up with a game or a tournament, which others can change. It long-polls, since an EventSource hides the stream's
// heartbeats and so cannot tell a quiet game from a dead connection.

import { pause } from "./http.js";

/** @import { Caller } from "./client.js" */

/** A browser has six connections to a host for all of its tabs, so a hidden tab holds none and asks this often. */
const HIDDEN_POLL_MS = 2000;
const UNCHANGED_PAUSE_MS = 250;

/**
 * Reports each state, and gives the last.
 * @template {{id: string, version: number}} T
 * @param {Caller} caller
 * @param {T} known
 * @param {(caller: Caller, id: string, after?: number) => Promise<T>} read
 * @param {(state: T) => unknown} isLast
 * @param {(state: T) => unknown} report The next poll waits for it.
 */
export async function follow(caller, known, read, isLast, report) {
  let latest = known;
  let interrupted = false;
  await report(latest);
  while (!isLast(latest)) {
    const { id, version } = latest;
    /** @type {T | undefined} */
    const next = await poll(caller, (reader) => read(reader, id, interrupted || document.hidden ? undefined : version));
    interrupted = !next;
    if (!next) continue;
    await report(next);
    if (next.version === version) await pause(document.hidden ? HIDDEN_POLL_MS : UNCHANGED_PAUSE_MS);
    latest = next;
  }
  return latest;
}

/**
 * Gives nothing if the tab is hidden or shown meanwhile, or the network changes: the request may then be dead.
 * @template T
 * @param {Caller} caller
 * @param {(caller: Caller) => Promise<T>} read
 */
async function poll(caller, read) {
  const polling = new AbortController();
  const signal = AbortSignal.any([caller.signal, polling.signal]);
  for (const event of ["online", "offline", "visibilitychange"]) {
    window.addEventListener(event, () => polling.abort(), { signal: polling.signal });
  }
  try {
    return await read({ ...caller, signal, background: true });
  } catch (error) {
    if (caller.signal.aborted || !polling.signal.aborted) throw error;
    return undefined;
  } finally {
    polling.abort();
  }
}
