import { placeOf } from "./label.js";
import { state } from "./view.js";

/** @import { Api } from "grammy" */
/** @import { Game } from "./dropfour.js" */

const REMEMBERED = 1000;

/**
 * Tells each chat when a clock runs out: the one change that no press brings about.
 * @param {AsyncIterable<Game>} changes
 * @param {Api} telegram
 */
export async function announceTimeouts(changes, telegram) {
  /** @type {string[]} A resumed stream may repeat its latest events. */
  let announced = [];
  for await (const game of changes) {
    const place = placeOf(game.label ?? "");
    if (!place || game.endReason !== "timeout" || game.rematchId || announced.includes(game.id)) continue;
    // An open seat means a challenge that nobody accepted.
    if (game.red.open || game.yellow.open) continue;
    announced = [game.id, ...announced].slice(0, REMEMBERED);
    const reply_parameters = { message_id: place.message, allow_sending_without_reply: true };
    // Not awaited, so that a chat that must wait holds up no other.
    telegram
      .sendMessage(place.chat, `⏰ ${state(game)}`, { reply_parameters })
      .catch((error) => console.error(`Could not announce a time-out: ${error}`));
  }
}
