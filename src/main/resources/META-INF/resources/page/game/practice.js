// Trying a mistake again: a game from the position before it, against the strongest computer.

import * as api from "../api/client.js";
import { seatAt } from "../api/games.js";
import { other } from "./facts.js";
import { anonymously } from "./guest.js";
import { returnToLast } from "./opponents.js";
import { load } from "./saved.js";
import { seriesAfter } from "./secrets.js";
import { state, update } from "./state.js";
import { attempt, catchUp, complain, leaveFor, sit } from "./table.js";

/** @import { Mistake, Player, ReviewedMove } from "../api/types.js" */
/** @import { Place } from "./state.js" */

/**
 * @param {Mistake} mistake
 * @param {Place} [back]
 */
export function practise(mistake, back) {
  const signal = leaveFor("practice");
  update({ practice: { mistake, back } });
  /** @type {Player} */
  const computer = mistake.variant ? { strength: 100 } : { computer: "perfect" };
  const seats = { [other(seatAt(mistake, mistake.moves.length))]: computer };
  return attempt(async () => {
    const game = await anonymously(signal, (caller) => api.createFrom(caller, seats, mistake));
    sit({ id: game.id, token: game.token, seats: game.seats, series: seriesAfter(load("table.practice"), game) }, game);
  });
}

/** @param {ReviewedMove} move One of the game on the table. */
export function practiseMove({ number, column }) {
  const { opponent, table, game, step, practice } = state;
  if (!table || !game) return;
  const mistake = { moves: game.moves.slice(0, number - 1), first: game.first, variant: game.variant, column };
  practise(mistake, opponent === "practice" ? practice?.back : { opponent, table, game, step });
}

export function leavePractice() {
  const back = state.practice?.back;
  if (!back) return returnToLast();
  sit(back.table, back.game, back.opponent);
  update({ step: back.step });
  return catchUp().catch(complain);
}
