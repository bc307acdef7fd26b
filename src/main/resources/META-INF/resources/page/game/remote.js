// A game with someone at another screen: what they do in it, and the rematch that both must want.

import * as api from "../api/client.js";
import { follow } from "../api/follow.js";
import { hasStarted, isOver } from "../api/games.js";
import { Problem } from "../api/http.js";
import { isRemote, mySeat, rematchAsker } from "./facts.js";
import { keepTable } from "./secrets.js";
import { state, update } from "./state.js";
import { attempt, caller, catchUp, complain, show, sit } from "./table.js";

/** @import { Game } from "../api/types.js" */
/** @import { Table } from "./saved.js" */

/**
 * Follows the game, and then each rematch that is asked for.
 * @param {Table} table
 * @param {Game} game
 */
export async function keepUp(table, game) {
  if (!isRemote()) return;
  if (table.token) keepTable(table);
  const follower = { ...caller(), background: true };
  /** @type {(known: Game, report: (game: Game) => void) => Promise<Game | undefined>} */
  const untilRematch = async (known, report) => {
    const { rematchId = "" } = await follow(follower, known, api.read, ({ rematchId }) => rematchId, report);
    return api.find(follower, rematchId);
  };
  try {
    let after = game.id;
    let next = await untilRematch(game, show);
    while (next) {
      const before = after;
      after = next.id;
      next = await untilRematch(next, (rematch) => showRematch(before, rematch));
    }
  } catch (error) {
    complain(error);
  }
}

/** Asks for a rematch, agrees to the one that is asked for, or goes to one that has begun. */
export async function wantRematch() {
  const { game, rematch, table } = state;
  if (!game || !table) return;
  if (rematch && hasStarted(rematch.game)) return table.seats.length ? catchUp() : sit(table, rematch.game);
  // One that was declined cannot be revived, but it can have a rematch of its own.
  const after = !rematch ? game.id : isOver(rematch.game) ? rematch.game.id : rematch.after;
  const next = await api.rematch(caller(), after, { ask: true });
  if (hasStarted(next)) sit(table, next);
  else showRematch(after, next);
}

/** Declines the rematch that is asked for, or withdraws it. */
export function refuseRematch() {
  const { rematch, busy } = state;
  if (!rematch || busy) return;
  attempt(async () => {
    // A refusal means that the other has answered first, and brings the answer.
    const answered = await api
      .callOff(caller(), rematch.game)
      .catch((error) => (error instanceof Problem && error.game) || Promise.reject(error));
    showRematch(rematch.after, answered);
  });
}

/**
 * @param {string} after
 * @param {Game} game
 */
function showRematch(after, game) {
  const { rematch, table } = state;
  const isKnown = rematch?.game.id === game.id;
  const isReplaced = game.rematchId && !hasStarted(game);
  if (!table || isReplaced || (isKnown && game.version <= rematch.game.version)) return;
  const asker = isKnown && mySeat() ? rematchAsker() : undefined;
  if (asker && hasStarted(game)) return sit(table, game);
  update({ rematch: { after, game }, note: undefined });
}
