// What the page calls the players and says about the game.

import { isHoping, mySeat, other } from "../game/facts.js";
import { state } from "../game/state.js";

/** @import { Game, Seat } from "../api/types.js" */

const LONGEST_NAME = 14;

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * In the yellow-blue theme whoever moves first is yellow, whatever their seat.
 * @param {Seat} seat
 */
export function colorOf(seat) {
  if (state.settings.theme !== "yellow-blue") return seat;
  return seat === (state.game?.first ?? "red") ? "yellow" : "blue";
}

/**
 * The service's sentences name the seats. This puts in the colours on show.
 * @param {string} sentence
 */
export function recolor(sentence) {
  return sentence.replace(/\b(red|yellow)\b/gi, (word) => {
    const color = colorOf(word.toLowerCase() === "red" ? "red" : "yellow");
    return word === word.toLowerCase() ? color : capital(color);
  });
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
export const isolate = (name) => `\u2068${name}\u2069`;

/**
 * A long name is cut short in a sentence, which would otherwise wrap and move the board on every turn.
 * @param {string} name
 */
function shorten(name) {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** @param {Seat} seat */
export function nameOf(seat, inFull = false) {
  const player = state.game?.[seat];
  if (seat === mySeat()) return "You";
  if (player?.computer) return capital(player.computer);
  if (player?.name) return isolate(inFull ? player.name : shorten(player.name));
  return mySeat() ? "Your friend" : capital(colorOf(seat));
}

/** How the game stands, in a line. */
export function headline() {
  const { game, busy, greeting, step } = state;
  if (!game) return busy || greeting ? "Setting up the board…" : "No game on the board";
  if (game.status === "waiting") return "Waiting for a friend to join…";
  if (step !== undefined && step < game.moves.length) return `Move ${step} of ${game.moves.length}`;
  if (!game.turn) return result(game);
  const turn = isHoping() ? other(game.turn) : game.turn;
  if (turn === mySeat()) return "Your move";
  return game[turn].computer ? `${nameOf(turn)} is thinking…` : `${nameOf(turn)} to move`;
}

/** @param {Game} game */
function result({ status, winner, endReason }) {
  if (status === "drawn") return endReason === "board-full" ? "A draw: the board is full" : "A draw, by agreement";
  if (!winner) return "This game was abandoned";
  const wins = winner === mySeat() ? "You win!" : `${nameOf(winner)} wins!`;
  if (endReason === "resignation") return `${nameOf(other(winner))} resigned. ${wins}`;
  return endReason === "timeout" ? `${nameOf(other(winner))} ran out of time. ${wins}` : wins;
}
