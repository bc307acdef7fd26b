// Sitting down to a game and staying in step with it. Each opponent has a table, so changing opponent loses nothing.

import * as api from "../api/client.js";
import { latestOfSeries } from "../api/games.js";
import { Problem } from "../api/http.js";
import { guestToken } from "./guest.js";
import { explain, warn } from "./problems.js";
import { save } from "./saved.js";
import { state, update } from "./state.js";

/** @import { Game } from "../api/types.js" */
/** @import { Opponent, Table } from "./saved.js" */

/** Ends the requests of the game that is left behind. */
let visit = new AbortController();

/** @type {((table: Table, game: Game) => void)[]} */
const sitters = [];

/** @param {(table: Table, game: Game) => void} listener Told each time that a game is put on the table. */
export function onSit(listener) {
  sitters.push(listener);
}

/** @param {Table} [table] */
export function caller(table = state.table) {
  return { signal: visit.signal, token: table?.seats.length ? (table.token ?? guestToken()) : undefined };
}

/**
 * Clears the table.
 * @param {Opponent} opponent
 */
export function leaveFor(opponent) {
  visit.abort();
  visit = new AbortController();
  update({ opponent, table: undefined, game: undefined, rematch: undefined, puzzle: undefined, busy: false });
  update({ hoped: undefined, step: undefined, greeting: undefined, note: undefined });
  return visit.signal;
}

/**
 * The game that a table has got to. Gives nothing if the service no longer knows the game or the token.
 * @param {Table} table
 * @param {boolean} [background]
 */
export async function latestAt(table, background) {
  const reader = { ...caller(table), background };
  const known = await api.find(reader, table.id);
  return known?.seats ? (await latestOfSeries(known, (id) => api.find(reader, id))).game : undefined;
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Opponent} opponent
 */
export function sit(table, game, opponent = state.opponent) {
  leaveFor(opponent);
  const moved = { ...table, id: game.id, version: undefined };
  update({ table: moved, game });
  if (table.seats.length) {
    if (opponent !== "practice") save("opponent", opponent);
    save(`table.${opponent}`, moved);
  }
  for (const listener of sitters) listener(moved, game);
}

/**
 * Replies can cross, so only a later version replaces the one on show.
 * @param {Game} game
 */
export function show(game) {
  if (game.id !== state.game?.id || game.version <= state.game.version) return;
  const sameBoard = game.moves === state.game.moves;
  const note = sameBoard && game.status === state.game.status ? state.note : undefined;
  update({ game, note, step: sameBoard ? state.step : undefined });
}

/** Brings the table up to date, after another tab has played at it. */
export async function catchUp() {
  const { table } = state;
  const game = table && (await latestAt(table, true));
  if (!game) return;
  if (game.id === table.id) show(game);
  else sit(table, game);
}

/**
 * Runs a change with the controls held, and shows the refusal if there is one.
 * @param {() => Promise<unknown>} change
 */
export async function attempt(change) {
  const { signal } = visit;
  update({ busy: true, problem: undefined, note: undefined });
  await change().catch(complain);
  if (!signal.aborted) update({ busy: false, hoped: undefined });
}

/**
 * It never throws, so whatever follows it can release the controls.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Problem)) {
    reportError(error);
    return warn("Something went wrong. Try again, or reload the page.");
  }
  if (error.game) show(error.game);
  if (error.code === "game-not-found" || error.code === "unauthorized") leaveFor(state.opponent);
  warn(explain(error));
}
