// The plan that came with a hint. Its promise holds only while it is followed, so it is shown no longer than that.

import { shownBoard, shownDiscs, shownMoves } from "./facts.js";
import { state } from "./state.js";

/** @import { Cell, Plan } from "../api/types.js" */
/** @import { Disc } from "./facts.js" */

/** The ways in which a line can run, as steps across and up. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @type {(a: Cell, b: Cell) => boolean} */
export const isSameCell = (a, b) => a.column === b.column && a.row === b.row;

export function shownPlan() {
  const { game, hint } = state;
  if (game?.status !== "active" || game.id !== state.plan?.gameId) return undefined;
  const { from, plan } = state.plan;
  if (shownMoves() === from.slice(0, -1)) return hint ? plan : undefined;
  const discs = shownDiscs();
  const followed = discs.every(
    (disc, at) => at < from.length || disc.seat !== plan.seat || obeys(plan, disc, discs.slice(0, at)),
  );
  return shownMoves().startsWith(from) && followed ? plan : undefined;
}

/**
 * The other cell of the pair in which the opponent has just played, if it can be taken.
 * @param {Plan} plan
 * @param {Disc[]} discs
 */
export function answerDue({ seat, pairs }, discs) {
  const last = discs.at(-1);
  if (!last || last.seat === seat) return undefined;
  const pair = pairs.find(({ a, b }) => isSameCell(a, last) || isSameCell(b, last));
  const partner = pair && (isSameCell(pair.a, last) ? pair.b : pair.a);
  return playable(discs).find((cell) => partner && isSameCell(cell, partner));
}

/**
 * The game has gone on, so a win that was there to take was missed.
 * @param {Plan} plan
 * @param {Disc} disc
 * @param {Disc[]} before
 */
function obeys(plan, disc, before) {
  const own = before.filter(({ seat }) => seat === plan.seat);
  if (playable(before).some((cell) => completesLine(cell, own))) return false;
  const due = answerDue(plan, before);
  return due ? isSameCell(due, disc) : !plan.avoid.some((cell) => isSameCell(cell, disc));
}

/** @param {Disc[]} discs */
function playable(discs) {
  const { columns, rows } = shownBoard();
  const heights = Array.from({ length: columns }, (_, at) => discs.filter(({ column }) => column === at + 1).length);
  return heights.map((height, at) => ({ column: at + 1, row: height + 1 })).filter(({ row }) => row <= rows);
}

/** @type {(cell: Cell, own: Cell[]) => boolean} */
function completesLine(cell, own) {
  /** @type {(from: Cell, across: number, up: number) => number} */
  const run = ({ column, row }, across, up) => {
    const next = { column: column + across, row: row + up };
    return own.some((disc) => isSameCell(disc, next)) ? 1 + run(next, across, up) : 0;
  };
  return DIRECTIONS.some(([across, up]) => 1 + run(cell, across, up) + run(cell, -across, -up) >= shownBoard().connect);
}
