// The dialog with the best players of quick matches.

import { NAMELESS } from "../game/guest.js";
import { openLeaderboard } from "../game/match.js";
import { state, update } from "../game/state.js";
import { byId, html, onPress, setChildren, setText } from "./dom.js";
import { isolate } from "./words.js";

/** @import { Rating } from "../api/types.js" */

const dialog = byId("leaderboard", HTMLDialogElement);
const close = () => update({ leaderboard: undefined });

onPress("open-leaderboard", openLeaderboard);
onPress("close-leaderboard", close);
dialog.addEventListener("cancel", close);

export function drawLeaderboard() {
  const { leaderboard } = state;
  if (!leaderboard) return dialog.close();
  const entries = leaderboard === "loading" ? [] : leaderboard;
  byId("ladder").hidden = !entries.length;
  setChildren(byId("ladder-rows"), entries.map(row));
  setText("ladder-note", leaderboard === "loading" ? "Fetching the ratings…" : note(entries));
  if (!dialog.open) dialog.showModal();
}

/** @param {Rating} entry */
function row({ rank, name = NAMELESS, rating, games, provisional, you }) {
  const cells = [rank, `${isolate(name)}${you ? " (you)" : ""}`, `${rating}${provisional ? "?" : ""}`, games];
  return html("tr", you ? { class: "you" } : {}, ...cells.map((cell) => html("td", {}, String(cell))));
}

/** @param {Rating[]} entries */
function note(entries) {
  const unsure = entries.some(({ provisional }) => provisional) ? "A “?” is a rating that is not yet settled. " : "";
  return unsure + (entries.some(({ you }) => you) ? "" : "Finish a quick match to get a rating.");
}
