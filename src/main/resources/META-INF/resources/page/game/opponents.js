// Going from one game to another.

import { isOver, neverStarted } from "../api/games.js";
import { SOLO } from "./facts.js";
import { warn } from "./problems.js";
import { openDailyPuzzle, openPuzzle } from "./puzzle.js";
import { load, save } from "./saved.js";
import { openSolo } from "./solo.js";
import { state, update } from "./state.js";
import { attempt, latestAt, leaveFor, sit } from "./table.js";

/** @import { Game } from "../api/types.js" */
/** @import { Opponent, Table } from "./saved.js" */

/** @type {(game: Game) => Opponent} */
export const opponentIn = (game) => (game.tournamentId ? "tournament" : game.matched ? "match" : "friend");

/**
 * Returns to the game against this opponent. A person who is not there yet has to be found first.
 * @param {Opponent} opponent
 */
export async function choose(opponent) {
  forgetLink();
  if (opponent === "puzzle") return openDailyPuzzle();
  if (opponent !== "friend" && opponent !== "match") return open(opponent);
  if (load(`table.${opponent}`)) await open(opponent);
  const isMatchOver = opponent === "match" && state.game?.matched && isOver(state.game);
  const to = opponent === "match" ? "match" : "invite";
  if (isMatchOver || !load(`table.${opponent}`)) update({ greeting: { to } });
}

/** Opens the last game played. A search that came to nothing is not worth coming back to. */
export async function returnToLast() {
  await open(load("opponent") ?? "medium");
  if (state.game?.matched && neverStarted(state.game)) await openSolo("medium");
}

/**
 * Returns to a game with another person. If it is gone, the computer takes its place.
 * @param {Table} table
 * @param {Opponent} opponent
 */
export async function resume(table, opponent) {
  leaveFor(opponent);
  let gone = false;
  await attempt(async () => {
    const game = await latestAt(table);
    if (game) sit(table, game, opponentIn(game));
    else gone = true;
  });
  if (!gone) return;
  if (load(`table.${opponent}`)?.id === table.id) save(`table.${opponent}`, null);
  await openSolo("medium");
  warn("That game no longer exists.");
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Opponent} opponent */
function open(opponent) {
  if (opponent === "puzzle") return openPuzzle();
  if (SOLO.includes(opponent)) return openSolo(opponent);
  const table = load(`table.${opponent}`);
  return table ? resume(table, opponent) : openSolo("medium");
}
