// What the coach says while a mistake is tried again, and the way back.

import { leavePractice } from "../game/practice.js";
import { state } from "../game/state.js";
import { byId, onPress, setText } from "./dom.js";

onPress("leave-practice", leavePractice);

export function drawPractice() {
  byId("practice-actions").hidden = state.opponent !== "practice";
  setText("leave-practice", state.practice?.back ? "Back to the review" : "Back to my game");
}

/** @returns {{text: string, wrong?: boolean} | undefined} On the first move alone. */
export function practiceRemark() {
  const { opponent, practice, game, choices } = state;
  if (opponent !== "practice" || !practice || !game) return undefined;
  const played = game.moves.slice(practice.mistake.moves.length);
  if (!played) return { text: `Column ${practice.mistake.column} was the mistake. Find a better move.` };
  if (played.length > 2) return undefined;
  const column = Number(played[0]);
  const { outcome, best } = choices?.columns.find((each) => each.column === column) ?? {};
  if (best) return { text: `Yes: no move is better than column ${column}.` };
  if (!choices) return undefined;
  if (!outcome) return { text: `Column ${column} was not proven good or bad in time.` };
  if (outcome === "win" || outcome === choices.outcome) return { text: `Yes: column ${column} keeps the ${outcome}.` };
  return { text: `Column ${column} leads to a ${outcome}. Undo, and try another.`, wrong: true };
}
