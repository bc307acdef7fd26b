// The choice of opponent, with the record against each level.

import { forgetLink } from "../game/invitation.js";
import { load } from "../game/saved.js";
import { state } from "../game/state.js";
import { open } from "../game/table.js";
import { byId, onPress, setText } from "./dom.js";

/** @import { Opponent } from "../game/saved.js" */

/** @type {Record<Opponent, string>} */
const BLURBS = {
  easy: "Easy is just happy to be here, and misses things.",
  medium: "Medium never misses a win or a block. Set a trap.",
  hard: "Hard sets traps of its own, but it can be beaten.",
  perfect: "Perfect never errs. Start in the middle and neither must you.",
  local: "Two people take turns at this screen.",
  friend: "Send a link and play live. No account needed.",
};
const OPPONENTS = /** @type {Opponent[]} */ (Object.keys(BLURBS));

for (const opponent of OPPONENTS) {
  onPress(opponent, () => {
    if (opponent === state.opponent && state.table?.token) return;
    forgetLink();
    open(opponent);
    byId("play").scrollIntoView({ block: "nearest" });
  });
}

export function drawOpponents() {
  for (const opponent of OPPONENTS) {
    byId(opponent).setAttribute("aria-pressed", String(opponent === state.opponent));
    const tally = load(`tally.${opponent}`);
    if (!tally) continue;
    const counts = Object.entries({ won: tally.wins, drawn: tally.draws, lost: tally.losses });
    const record = counts.filter(([, count]) => count).map(([word, count]) => `${count} ${word}`);
    setText(`${opponent}-record`, record.join(", ") || "Computer");
  }
  setText("blurb", BLURBS[state.opponent]);
}
