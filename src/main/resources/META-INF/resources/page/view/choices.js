// The choice of board, and of the custom opponent's strength.

import { STANDARD } from "../api/games.js";
import { isSolo } from "../game/facts.js";
import { applyChoice, isAsChosen } from "../game/solo.js";
import { configure, state } from "../game/state.js";
import { byId, html, onEachPress, setText } from "./dom.js";
import { boardName } from "./words.js";

/** @import { Settings } from "../game/saved.js" */

const BOARDS = [
  { columns: 4, rows: 4, connect: 4 },
  { columns: 5, rows: 4, connect: 4 },
  { columns: 6, rows: 5, connect: 4 },
  STANDARD,
  { columns: 8, rows: 7, connect: 4 },
  { columns: 9, rows: 7, connect: 4 },
  { columns: 9, rows: 9, connect: 4 },
  { columns: 9, rows: 6, connect: 5 },
];

const boards = byId("boards", HTMLSelectElement);
const strength = byId("strength", HTMLInputElement);

boards.append(...BOARDS.map((board) => html("option", {}, boardName(board))));
boards.addEventListener("change", () => change({ board: BOARDS[boards.selectedIndex] }));
strength.addEventListener("input", () => configure({ strength: strength.valueAsNumber }));
strength.addEventListener("change", applyChoice);
onEachPress("adaptive", () => change({ adaptive: !state.settings.adaptive }));

if (state.opponent === "custom" || boardName(state.settings.board) !== boardName(STANDARD)) {
  byId("choices", HTMLDetailsElement).open = true;
}

/** @param {Partial<Settings>} changes */
function change(changes) {
  configure(changes);
  applyChoice();
}

export function drawChoices() {
  const { settings, opponent } = state;
  if (boards.value !== boardName(settings.board)) boards.value = boardName(settings.board);
  byId("strength-choice").hidden = opponent !== "custom";
  strength.valueAsNumber = settings.strength;
  setText("strength-value", String(settings.strength));
  byId("adaptive").setAttribute("aria-checked", String(settings.adaptive));
  setText("choice-note", note());
}

function note() {
  const { game, opponent } = state;
  if (opponent === "match" || opponent === "puzzle") return "Quick matches and puzzles are always on 7 × 6.";
  if (opponent === "practice") return "The board is for your next game.";
  if (!isSolo()) return "The board is for your next invitation.";
  return game && !isAsChosen(game) ? "Your choice starts with the next game." : "";
}
