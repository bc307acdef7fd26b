// What follows from the state. The rules are the service's: the page only stacks discs and reads the replies.

import { isOver } from "../api/follow.js";
import { state } from "./state.js";

/** @import { Cell, Seat } from "../api/types.js" */
/** @typedef {Cell & {seat: Seat}} Disc */

/** @type {Seat[]} */
export const SEATS = ["red", "yellow"];
export const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
export const ROWS = 6;

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === "red" ? "yellow" : "red");

/** The seat of the person at this screen, if there is just one such person. */
export function mySeat() {
  return state.table?.seats.length === 1 ? state.table.seats[0] : undefined;
}

export function isSeated() {
  return Boolean(state.table?.token);
}

/** Whether a move is on the board that the service has yet to confirm. */
export function isHoping() {
  return state.hoped !== undefined && state.hoped.slice(0, -1) === state.game?.moves;
}

export function shownMoves() {
  return (isHoping() ? state.hoped : state.game?.moves.slice(0, state.step)) ?? "";
}

/** In the order that they were dropped. */
export function shownDiscs() {
  const first = state.game?.first ?? "red";
  /** @type {Disc[]} */
  const discs = [];
  for (const column of Array.from(shownMoves(), Number)) {
    const row = discs.filter((disc) => disc.column === column).length + 1;
    discs.push({ column, row, seat: discs.length % 2 ? other(first) : first });
  }
  return discs;
}

export function isMyTurn() {
  const { game, table, busy } = state;
  return Boolean(game?.turn && table?.seats.includes(game.turn) && !busy);
}

/** @param {number} column */
export function canDrop(column) {
  return isMyTurn() && Boolean(state.game?.legalMoves.includes(column));
}

export function hasWon() {
  const winner = state.game?.winner;
  return Boolean(winner && state.table?.seats.includes(winner));
}

export function canUndo() {
  const { game, busy, opponent } = state;
  if (!game || busy || !isSeated() || game.rematchId) return false;
  const hasMoved = game.moves.length > (mySeat() === other(game.first) ? 1 : 0);
  if (opponent === "friend") return hasMoved && game.status === "active" && !game.undoOffer;
  return hasMoved && ["four-in-a-row", "board-full", undefined].includes(game.endReason);
}

export function canStartAgain() {
  const { game, busy, opponent } = state;
  return !busy && (opponent !== "friend" || !game || isOver(game));
}

/** The move that the review is looking at. */
export function reviewedMove() {
  return state.step === undefined ? undefined : state.review?.moves[state.step - 1];
}
