// The name that is asked for before a game with another person.

import { invite, join } from "./invitation.js";
import { findMatch } from "./match.js";
import { forgetLink, returnToLast } from "./opponents.js";
import { configure, state, update } from "./state.js";

/** @param {string} typed A pasted name may hold tabs and control characters, which the service refuses. */
export function introduce(typed) {
  const { greeting } = state;
  if (!greeting) return;
  configure({ name: typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim() });
  if (greeting.to === "join") join(greeting.game, greeting.invite);
  else if (greeting.to === "match") findMatch();
  else invite();
}

export function turnAway() {
  update({ greeting: undefined });
  if (state.game) return;
  forgetLink();
  returnToLast();
}
