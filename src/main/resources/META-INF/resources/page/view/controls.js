// The buttons under the board, and the coach's line beneath them.

import { hasComputer, isOver } from "../api/games.js";
import { askForHint } from "../game/coach.js";
import {
  canRematch,
  canStartAgain,
  canUndo,
  isAdviceOff,
  isMyTurn,
  isRemote,
  isSeated,
  isSolo,
  shownBoard,
} from "../game/facts.js";
import { newGame, undo } from "../game/play.js";
import { isInProgress } from "../game/solo.js";
import { configure, state } from "../game/state.js";
import { byId, onEachPress, onPress, setEnabled, setText } from "./dom.js";
import { practiceRemark } from "./practice.js";
import { capital, colorOf, recolor } from "./words.js";

/** @type {Record<number, string>} */
const IN_A_ROW = { 3: "Three", 4: "Four", 5: "Five", 6: "Six" };

onPress("hint", askForHint);
onPress("undo", undo);
onPress("new-game", () => {
  const discards = isSolo() && state.game && isInProgress(state.game);
  const cost = hasComputer(state.game) ? "It counts as a loss." : "It counts for neither player.";
  if (!discards || confirm(`Give up this game and start another? ${cost}`)) newGame();
});
onEachPress("analysis", () => configure({ analysis: !state.settings.analysis }));

export function drawControls() {
  const { game, settings } = state;
  const analysing = settings.analysis && !isAdviceOff();
  setEnabled(byId("hint"), isMyTurn() && !isAdviceOff());
  setEnabled(byId("analysis"), !isAdviceOff());
  setText("new-game", newGameLabel());
  setEnabled(byId("undo"), canUndo());
  setEnabled(byId("new-game"), canStartAgain());
  byId("new-game").hidden = state.opponent === "tournament";
  byId("new-game").classList.toggle("primary", game ? isOver(game) : !state.busy);
  byId("analysis").setAttribute("aria-checked", String(analysing));
  byId("coach").classList.toggle("analysing", analysing);
  for (const id of ["watching", "watching-badge"]) byId(id).hidden = !game || isSeated();
  const { text = "", wrong = false } = remark() ?? {};
  byId("hint-text").classList.toggle("wrong", wrong);
  setText("hint-text", text);
  setText("legend", legend());
}

/** @returns {{text: string, wrong?: boolean} | undefined} */
function remark() {
  const { hint, puzzle } = state;
  if (puzzle) return { text: recolor(puzzle.remark), wrong: puzzle.wrong };
  if (!hint) return practiceRemark();
  if (hint === "thinking") return { text: "Looking ahead…" };
  return { text: recolor(hint.text) + (hint.exact ? "" : " (Not proven: the search ran out of time.)") };
}

function newGameLabel() {
  if (state.opponent === "practice") return "Restart";
  return isRemote() && canRematch() ? "Rematch" : "New game";
}

function legend() {
  const { analysis, hint, game } = state;
  const { columns, connect } = shownBoard();
  if (hint) return "";
  if (analysis === "failed") return "The analysis could not be fetched. Trying again…";
  if (!analysis) {
    const rule = `Pick a column, or press 1 to ${columns}. ${IN_A_ROW[connect]} in a row wins.`;
    return game?.moves.length === 0 && isMyTurn() ? rule : "";
  }
  const guessed = analysis.columns.some(({ estimate }) => estimate !== undefined);
  if (guessed) {
    const scale = `from −100 (${capital(colorOf(analysis.turn))} loses) to +100 (wins)`;
    return `A guess is an estimate, not a proof: ${scale}. Only Win, Draw and Loss are proven.`;
  }
  const unproven = analysis.exact ? "" : " A “?” was not proven in time.";
  return `How each column ends for ${capital(colorOf(analysis.turn))} with perfect play, and in how many discs.${unproven}`;
}
