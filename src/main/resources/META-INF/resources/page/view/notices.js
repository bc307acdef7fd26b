// What needs the person's attention: the connection, a refusal, an offer or a rematch.

import { mySeat, other } from "../game/facts.js";
import { accept, dismiss, newGame } from "../game/play.js";
import { state } from "../game/state.js";
import { byId, onPress, setText } from "./dom.js";
import { nameOf, recolor } from "./words.js";

/** @import { Offer } from "../api/types.js" */
/** @typedef {{label: string, action: () => void}} Answer */

const TROUBLE = {
  up: "",
  lost: "Connection lost. Trying again: your game is safe.",
  busy: "The service is busy. Trying again…",
};

/** @type {Record<Offer, {mine: string, theirs: string}>} */
const OFFERS = {
  undo: { mine: "You asked to take back your move.", theirs: "asks to take back a move." },
  draw: { mine: "You offered a draw.", theirs: "offers a draw." },
};

onPress("yes", () => question()?.yes?.action());
onPress("no", () => question()?.no?.action());

export function drawNotices() {
  setText("trouble", TROUBLE[state.connection] || recolor(state.problem ?? ""));
  const asked = question();
  byId("question").classList.toggle("open", Boolean(asked));
  setText("question-text", asked?.text ?? "");
  for (const id of /** @type {const} */ (["yes", "no"])) {
    byId(id).hidden = !asked?.[id];
    setText(id, asked?.[id]?.label ?? "");
  }
}

/** @returns {{text: string, yes?: Answer, no?: Answer} | undefined} */
function question() {
  const { game, busy } = state;
  const me = mySeat();
  if (game?.rematchId && !busy) {
    const byFriend = me && state.opponent === "friend";
    const text = byFriend ? `${nameOf(other(me))} wants a rematch.` : "The next game has begun.";
    return { text, yes: { label: byFriend ? "Play" : "Go to it", action: newGame } };
  }
  if (!game || !me) return undefined;
  for (const seat of [other(me), me]) {
    const offer = game.undoOffer === seat ? "undo" : game.drawOffer === seat ? "draw" : undefined;
    if (!offer) continue;
    if (seat === me) return { text: OFFERS[offer].mine, no: { label: "Withdraw", action: () => dismiss(offer) } };
    return {
      text: `${nameOf(seat)} ${OFFERS[offer].theirs}`,
      yes: { label: "Accept", action: () => accept(offer) },
      no: { label: "Decline", action: () => dismiss(offer) },
    };
  }
  return undefined;
}
