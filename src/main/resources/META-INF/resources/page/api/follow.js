// Keeps up with a game that someone else can change. It long-polls, since an EventSource hides the stream's
// heartbeats and so cannot tell a quiet game from a dead connection.

import { read } from "./client.js";
import { pause } from "./http.js";

/** @import { Caller } from "./client.js" */
/** @import { Game } from "./types.js" */

/** A browser has six connections to a host for all of its tabs, so a hidden tab holds none and asks this often. */
const HIDDEN_POLL_MS = 2000;
const UNCHANGED_PAUSE_MS = 250;

/**
 * Reports each state until the game has a rematch, and gives the rematch's id.
 * @param {Caller} caller
 * @param {Game} game
 * @param {(game: Game) => void} report
 */
export async function follow(caller, game, report) {
  let latest = game;
  let interrupted = false;
  report(latest);
  while (!latest.rematchId) {
    /** @type {Game | undefined} */
    const next = await poll(caller, latest, interrupted || document.hidden);
    interrupted = !next;
    if (!next) continue;
    report(next);
    if (next.version === latest.version) await pause(document.hidden ? HIDDEN_POLL_MS : UNCHANGED_PAUSE_MS);
    latest = next;
  }
  return latest.rematchId;
}

/**
 * Gives nothing if the tab is hidden or shown meanwhile, or the network changes: the request may then be dead.
 * @param {Caller} caller
 * @param {Game} game
 * @param {boolean} atOnce
 */
async function poll(caller, { id, version }, atOnce) {
  const polling = new AbortController();
  const signal = AbortSignal.any([caller.signal, polling.signal]);
  for (const event of ["online", "offline", "visibilitychange"]) {
    window.addEventListener(event, () => polling.abort(), { signal: polling.signal });
  }
  try {
    return await read({ ...caller, signal, background: true }, id, atOnce ? undefined : version);
  } catch (error) {
    if (caller.signal.aborted || !polling.signal.aborted) throw error;
    return undefined;
  } finally {
    polling.abort();
  }
}
