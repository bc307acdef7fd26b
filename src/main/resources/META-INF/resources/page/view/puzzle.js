// The daily puzzle's buttons, which take the place of a game's.

import { openPuzzle, restartPuzzle, revealSolution } from "../game/puzzle.js";
import { configure, state } from "../game/state.js";
import { byId, onPress, setEnabled } from "./dom.js";

/** @import { Difficulty } from "../api/types.js" */

const difficulty = byId("difficulty", HTMLSelectElement);

difficulty.addEventListener("change", () => {
  configure({ difficulty: /** @type {Difficulty} */ (difficulty.value) });
  openPuzzle();
});
onPress("restart-puzzle", restartPuzzle);
onPress("solution", revealSolution);

export function drawPuzzle() {
  const { opponent, game, puzzle, busy, settings } = state;
  byId("puzzle-actions").hidden = opponent !== "puzzle";
  byId("game-actions").hidden = opponent === "puzzle";
  if (difficulty.value !== settings.difficulty) difficulty.value = settings.difficulty;
  setEnabled(byId("restart-puzzle"), !busy && (!puzzle || game?.moves !== puzzle.moves));
  setEnabled(byId("solution"), !busy && game?.status === "active");
}
