// What a player can do to the game on the table.

import * as api from "../api/client.js";
import { pause } from "../api/http.js";
import { canDrop, canStartAgain, canUndo } from "./facts.js";
import { state, update } from "./state.js";
import { attempt, caller, open, show, sit } from "./table.js";

/** @import { Caller } from "../api/client.js" */
/** @import { Game, Offer } from "../api/types.js" */

/** A computer's reply comes with the person's own move. It is held back until their disc has landed. */
const REPLY_AFTER_MS = 450;

/** @param {number} column */
export function drop(column) {
  if (!canDrop(column)) return;
  act(async (player, game) => {
    update({ hoped: game.moves + column });
    const landed = game.yellow.computer && pause(REPLY_AFTER_MS);
    const next = await api.move(player, game, column);
    await landed;
    return next;
  });
}

export function undo() {
  if (canUndo()) act((player, game) => api.ask(player, game, "undo"));
}

export const offerDraw = () => act((player, game) => api.ask(player, game, "draw"));

export const resign = () => act(api.resign);

/** @param {Offer} offer */
export const accept = (offer) => act((player, game) => api.accept(player, game, offer));

/** @param {Offer} offer */
export const dismiss = (offer) => act((player, game) => api.dismiss(player, game, offer));

/** The next game of the series, in which the other side starts. */
export function newGame() {
  const { table, game, opponent } = state;
  if (!canStartAgain()) return;
  if (!table || !game) return open(opponent);
  if (!game.rematchId && (!table.token || game.yellow.open)) return update({ greeting: {} });
  attempt(async () => {
    let next = game.rematchId ? game : await api.rematch(caller(), game);
    while (next.rematchId) next = await api.read(caller(), next.rematchId);
    sit(table, next);
  });
}

/** @param {(player: Caller, game: Game) => Promise<Game>} change */
function act(change) {
  const { game, busy } = state;
  if (game && !busy) attempt(async () => show(await change(caller(), game)));
}
