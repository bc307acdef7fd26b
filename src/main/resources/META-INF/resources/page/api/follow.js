// Keeps up with a game that someone else can change.

import { awaitChange, gamePath, refresh } from "./client.js";
import { pause, urlOf } from "./http.js";

/** @import { Game } from "./types.js" */

const RECONNECT_MS = 1000;

/** @param {Game} game */
export function isOver(game) {
  return game.status !== "waiting" && game.status !== "active";
}

/**
 * Reports each new state until the game has a rematch.
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {(game: Game) => void} report
 */
export async function follow(signal, game, report) {
  let latest = game;
  /** @param {Game} next */
  const note = (next) => {
    latest = next;
    report(next);
  };
  while (!isOver(latest)) {
    await stream(signal, game.id, note);
    // EventSource gives up on a 503 and hides why it failed. A plain read waits out the trouble and names it.
    note(await refresh(signal, game.id));
    if (!isOver(latest)) await pause(RECONNECT_MS);
    signal.throwIfAborted();
  }
  // A stream ends with its game, so the rematch is awaited by long polling.
  while (!latest.rematchId) note(await awaitChange(signal, latest));
}

/**
 * Resolves when the stream ends or can no longer be trusted: after a sleep or a change of network it may be dead
 * with no error.
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {(game: Game) => void} report
 */
async function stream(signal, id, report) {
  const source = new EventSource(urlOf(`${gamePath(id)}/events`));
  const listening = new AbortController();
  source.addEventListener("game", (event) => report(JSON.parse(event.data)));
  await new Promise((end) => {
    const options = { signal: listening.signal };
    source.addEventListener("error", end, options);
    signal.addEventListener("abort", end, options);
    window.addEventListener("offline", end, options);
    document.addEventListener("visibilitychange", (event) => document.hidden || end(event), options);
  });
  listening.abort();
  source.close();
}
