// Each seat's time and rating, and any deadline that is not on the clocks.

import { hasMoved } from "../api/games.js";
import { SEATS } from "../game/facts.js";
import { state } from "../game/state.js";
import { msLeft, msToDeadline } from "../game/time.js";
import { byId, setText } from "./dom.js";
import { signed } from "./words.js";

/** @import { Player } from "../api/types.js" */

const TICK_MS = 200;
const SHORT_OF_TIME_MS = 20_000;

let timer = 0;

export function drawClocks() {
  const { game } = state;
  const limited = Boolean(game?.clock ?? game?.deadline);
  byId("clocks").hidden = !limited && game?.red.rating === undefined;
  for (const seat of SEATS) {
    const left = game?.[seat].computer ? undefined : msLeft(seat);
    setText(`${seat}-clock`, left === undefined ? "" : asTime(left));
    byId(`${seat}-clock`).classList.toggle("running", seat === game?.turn);
    byId(`${seat}-clock`).classList.toggle("short", left !== undefined && left < SHORT_OF_TIME_MS);
    setText(`${seat}-rating`, rating(game?.[seat]));
  }
  setText("deadline", deadline());
  clearTimeout(timer);
  if (game?.deadline) timer = setTimeout(drawClocks, TICK_MS);
}

/** A match is abandoned if a first move is late, whatever the clocks say. */
function deadline() {
  const { game } = state;
  const left = msToDeadline();
  if (!game || left === undefined) return "";
  if (!game.turn) return `${asTime(left)} to wait`;
  return game.matched && !hasMoved(game, game.turn) ? `${asTime(left)} to start` : "";
}

/** @param {number} milliseconds Rounded up, so that 0:00 means that time is out. */
function asTime(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  /** @type {(count: number) => string} */
  const padded = (count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}

/** @param {Player} [player] */
function rating({ rating, ratingChange } = {}) {
  if (rating === undefined) return "";
  if (ratingChange === undefined) return String(rating);
  return `${rating + ratingChange} (${signed(ratingChange)})`;
}
