// The buttons under the board, and the coach's line beneath them.

import { isOver } from "../api/follow.js";
import { askForHint } from "../game/coach.js";
import { canStartAgain, canUndo, isMyTurn } from "../game/facts.js";
import { newGame, undo } from "../game/play.js";
import { configure, state } from "../game/state.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { capital, colorOf, recolor } from "./words.js";

onPress("hint", askForHint);
onPress("undo", undo);
onPress("new-game", newGame);
onPress("analysis", () => configure({ analysis: !state.settings.analysis }));

export function drawControls() {
  const { game, settings } = state;
  setEnabled(byId("hint"), isMyTurn());
  setEnabled(byId("undo"), canUndo());
  setEnabled(byId("new-game"), canStartAgain());
  byId("new-game").classList.toggle("primary", game ? isOver(game) : !state.busy);
  byId("analysis").setAttribute("aria-checked", String(settings.analysis));
  setText("hint-text", hintText());
  setText("legend", legend());
}

function hintText() {
  const { hint } = state;
  if (!hint) return "";
  if (hint === "thinking") return "Looking ahead…";
  return recolor(hint.text) + (hint.exact ? "" : " (Not proven: the search ran out of time.)");
}

function legend() {
  const { analysis, hint, game } = state;
  if (hint) return "";
  if (!analysis)
    return game?.moves.length === 0 && isMyTurn() ? "Pick a column, or press 1 to 7. Four in a row wins." : "";
  const unproven = analysis.exact ? "" : " A “?” was not proven in time.";
  return `How each column ends for ${capital(colorOf(analysis.turn))} with perfect play, and in how many discs.${unproven}`;
}
