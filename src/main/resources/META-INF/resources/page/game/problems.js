// What went wrong, in the page's words. The service's are for programmers, and show under "Last request".

import { state, update } from "./state.js";

/** @import { Problem } from "../api/http.js" */

const SHOWN_MS = 10_000;
const MOVED_ON = "The game had moved on. This is how it stands now.";

/** @type {Record<string, string>} */
const BY_CODE = {
  "stale-version": MOVED_ON,
  "not-your-turn": MOVED_ON,
  "game-over": MOVED_ON,
  "no-offer": "That offer no longer stands.",
  "game-not-found": "This game no longer exists.",
  "player-erased": "The other player has deleted their data, so this game cannot go on.",
  unauthorized: "The service does not let this browser play that game.",
};

let timer = 0;

/** @param {Problem} problem */
export function explain({ code = "", status }) {
  return BY_CODE[code] ?? (status ? "That did not work. Try again." : "The service cannot be reached. Try again.");
}

/**
 * Shows a problem for a while, unless an action clears it first.
 * @param {string} problem
 */
export function warn(problem) {
  update({ problem });
  clearTimeout(timer);
  timer = setTimeout(() => state.problem && update({ problem: undefined }), SHOWN_MS);
}
