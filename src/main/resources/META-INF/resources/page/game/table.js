// Sitting down to a game and staying in step with it. Each opponent has a table, so changing opponent loses nothing.

import * as api from "../api/client.js";
import { follow } from "../api/follow.js";
import { Problem } from "../api/http.js";
import { load, save } from "./saved.js";
import { state, update } from "./state.js";

/** @import { Game, SeatedGame } from "../api/types.js" */
/** @import { Opponent, Table } from "./saved.js" */

/** Ends the requests and the stream of the game that is left behind. */
let visit = new AbortController();

export function caller() {
  return { signal: visit.signal, token: state.table?.token };
}

/**
 * Returns to the game against this opponent, or starts the first.
 * @param {Opponent} opponent
 */
export async function open(opponent) {
  const table = load(`table.${opponent}`);
  if (opponent === "friend" && !table) {
    if (!state.game) await open("medium");
    return update({ greeting: {} });
  }
  const signal = leaveFor(opponent);
  await attempt(async () => {
    const game = table && (await find(signal, table));
    if (table && game) return sit(table, game);
    save(`table.${opponent}`, null);
    if (opponent === "friend") return update({ greeting: {} });
    takeSeat(await api.create(signal, opponent === "local" ? {} : { yellow: { computer: opponent } }));
  });
}

/**
 * Clears the table.
 * @param {Opponent} opponent
 */
export function leaveFor(opponent) {
  visit.abort();
  visit = new AbortController();
  update({ opponent, table: undefined, game: undefined, hoped: undefined, step: undefined, greeting: undefined });
  return visit.signal;
}

/**
 * @param {SeatedGame} seated
 * @param {string} [invite]
 */
export function takeSeat(seated, invite = seated.invite) {
  const { id, token, seats } = seated;
  sit({ id, token, seats, invite, earlier: load(`tally.${state.opponent}`) }, seated);
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function sit(table, game) {
  const { opponent } = state;
  const signal = leaveFor(opponent);
  const moved = { ...table, id: game.id };
  update({ table: moved, busy: false });
  if (table.token) {
    save("opponent", opponent);
    save(`table.${opponent}`, moved);
  }
  show(game);
  if (opponent === "friend") follow(signal, game, show).catch(complain);
}

/**
 * Replies and events can cross, so only a later version replaces the one on show.
 * @param {Game} game
 */
export function show(game) {
  if (game.id !== state.table?.id || game.version <= (state.game?.version ?? 0)) return;
  update({ game, step: game.moves === state.game?.moves ? state.step : undefined });
  if (game.yellow.computer) {
    const { wins = 0, draws = 0, losses = 0 } = state.table.earlier ?? {};
    const { series } = game;
    save(`tally.${state.opponent}`, {
      wins: wins + series.red,
      draws: draws + series.draws,
      losses: losses + series.yellow,
    });
  }
}

/**
 * Runs a change with the controls held, and shows the refusal if there is one.
 * @param {() => Promise<void>} change
 */
export async function attempt(change) {
  const { signal } = visit;
  update({ busy: true, problem: undefined });
  await change().catch(complain);
  if (!signal.aborted) update({ busy: false, hoped: undefined });
}

/** @param {unknown} error */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Problem)) throw error;
  if (error.game) show(error.game);
  if (error.code === "game-not-found") leaveFor(state.opponent);
  const problem = error.code === "stale-version" ? "The game had moved on. This is how it stands now." : error.message;
  update({ problem, ...(state.game ? {} : { busy: false }) });
}

/**
 * Gives nothing if the service no longer knows the game or the token.
 * @param {AbortSignal} signal
 * @param {Table} table
 */
async function find(signal, { id, token }) {
  try {
    return await api.read({ signal, token }, id);
  } catch (error) {
    if (error instanceof Problem && [401, 403, 404].includes(error.status)) return undefined;
    throw error;
  }
}
