// The daily puzzle. The service stores nothing of it, so the page keeps the columns played and shows them as a game.

import * as api from "../api/client.js";
import { pause } from "../api/http.js";
import { load, save } from "./saved.js";
import { state, update } from "./state.js";
import { attempt, caller, leaveFor } from "./table.js";

/** @import { Game, Puzzle } from "../api/types.js" */

/** Long enough to see the disc land before it is answered or taken back. */
const ANSWER_AFTER_MS = 550;

const NEW_DAY_CHECK_MS = 20_000;

const { timeZone = "UTC" } = Intl.DateTimeFormat().resolvedOptions();
const today = () => new Date().toDateString();
let openedOn = "";

/** Replaces yesterday's puzzle. */
export async function keepPuzzleCurrent() {
  if (!state.puzzle || state.busy || openedOn === today()) return;
  await openPuzzle();
  if (state.puzzle) update({ note: "It is a new day, and this is its puzzle." });
}
setInterval(keepPuzzleCurrent, NEW_DAY_CHECK_MS);

export function openPuzzle() {
  openedOn = today();
  const signal = leaveFor("puzzle");
  save("opponent", "puzzle");
  return attempt(async () => {
    const puzzle = await api.dailyPuzzle(signal, state.settings.difficulty, timeZone);
    const { id, played = "" } = load(`puzzle.${state.settings.difficulty}`) ?? {};
    if (id === puzzle.id && played) await present(puzzle, played, await api.tryPuzzle(signal, puzzle, played));
    else await present(puzzle, "", puzzle);
  });
}

export function restartPuzzle() {
  save(`puzzle.${state.settings.difficulty}`, null);
  openPuzzle();
}

/** @param {number} column */
export function tryColumn(column) {
  const { puzzle, game } = state;
  if (!puzzle || !game) return;
  const { signal } = caller();
  attempt(async () => {
    update({ hoped: game.moves + column });
    const [answer] = await Promise.all([api.tryPuzzle(signal, puzzle, puzzle.played + column), pause(ANSWER_AFTER_MS)]);
    signal.throwIfAborted();
    const played = answer.result === "wrong" ? puzzle.played : puzzle.played + column;
    save(`puzzle.${state.settings.difficulty}`, { id: puzzle.id, played });
    await present(puzzle, played, answer);
  });
}

export function revealSolution() {
  const { puzzle, busy } = state;
  if (!puzzle || busy) return;
  attempt(async () => present(puzzle, puzzle.played, await api.solution(caller().signal, puzzle), true));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} played
 * @param {{moves: string, text: string, result?: string}} reached
 */
async function present(puzzle, played, { moves, text, result }, revealed = false) {
  const { legalMoves, winningCells } = await api.position({ ...caller(), background: true }, moves);
  const solved = Boolean(winningCells?.length);
  /** @type {Game} */
  const game = {
    id: puzzle.id,
    version: 1,
    red: {},
    yellow: {},
    first: "red",
    moves,
    legalMoves,
    series: { game: 1, red: 0, yellow: 0, draws: 0 },
    ...(solved ? { status: "won", winner: puzzle.turn, winningCells } : { status: "active", turn: puzzle.turn }),
  };
  const progress = { played, remark: text, wrong: result === "wrong", revealed };
  update({ game, table: { id: puzzle.id, seats: [puzzle.turn] }, puzzle: { ...puzzle, ...progress } });
}
