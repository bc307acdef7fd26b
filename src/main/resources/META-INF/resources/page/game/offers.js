// Says what became of an offer. The service only drops it, so the last that was seen of each game is saved, and is
// compared with the game as it is now, however much later that is.

import { isOver, neverStarted, seatAt } from "../api/games.js";
import { isRemote, mySeat, other } from "./facts.js";
import { load, save } from "./saved.js";
import { state, update } from "./state.js";

/** @import { Game, Offer, Seat } from "../api/types.js" */
/** @import { SeenOffers } from "./saved.js" */

const MOST_GAMES = 20;
const OFFERS = { undo: "request to take back a move", draw: "offer of a draw" };

export function reportOffers() {
  const { game, rematch } = state;
  const me = mySeat();
  if (!game || !me || !isRemote()) return;
  const before = compare(game, Boolean(game.undoOffer ?? game.drawOffer));
  const waited = rematch && compare(rematch.game, rematch.game.status === "waiting");
  const note = waited
    ? rematchFate(rematch.game, me)
    : before && (fate("undo", before, game, me) ?? fate("draw", before, game, me));
  if (note) update({ note });
}

/**
 * The person knows what became of an offer that they answer or withdraw, and so must their other tabs.
 * @param {Game} game
 * @param {Offer} offer
 */
export function forgetOffer(game, offer) {
  remember({ ...seenIn(game), [offer]: undefined });
}

/**
 * Gives what was last seen of the game, if it has changed since.
 * @param {Game} game
 * @param {boolean} hasOffer
 */
function compare(game, hasOffer) {
  const before = load("offers")?.find(({ id }) => id === game.id);
  if (before ? game.version <= before.version : !hasOffer) return undefined;
  remember(seenIn(game));
  return before;
}

/** @type {(game: Game) => SeenOffers} */
const seenIn = ({ id, version, moves, undoOffer, drawOffer }) => ({
  id,
  version,
  discs: moves.length,
  undo: undoOffer,
  draw: drawOffer,
});

/** @type {(seen: SeenOffers) => void} */
const remember = (seen) =>
  save("offers", [...(load("offers") ?? []).filter(({ id }) => id !== seen.id), seen].slice(-MOST_GAMES));

/**
 * @param {Offer} offer
 * @param {SeenOffers} before
 * @param {Game} game
 * @param {Seat} me
 */
function fate(offer, before, game, me) {
  const maker = before[offer];
  if (!maker || game[`${offer}Offer`] === maker || isOver(game)) return undefined;
  const subject = `${maker === me ? "Your" : "The"} ${OFFERS[offer]}`;
  if (game.moves.length < before.discs)
    return `${subject} ${offer === "undo" ? "was accepted" : "ended with the undo"}.`;
  const moved = game.moves.length > before.discs;
  if (moved && seatAt(game, before.discs) === me) return `${subject} ended with your move.`;
  if (maker === me) return `${subject} was declined.`;
  return `${subject} ${moved ? "ended with their move" : "was withdrawn"}.`;
}

/**
 * @param {Game} rematch
 * @param {Seat} me
 */
function rematchFate(rematch, me) {
  if (!neverStarted(rematch)) return undefined;
  const asked = !rematch[me].open;
  if (rematch[other(me)].erased) return "The other player has deleted their data, so there is no rematch.";
  if (rematch.endReason === "declined") return asked ? "The rematch was declined." : undefined;
  if (rematch.endReason === "cancelled") return asked ? undefined : "The offer of a rematch was withdrawn.";
  return "The rematch was not agreed in time.";
}
