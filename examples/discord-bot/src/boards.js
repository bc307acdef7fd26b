// A game's metadata says which message shows it, so that a webhook or another message's button can find its board.
import { sendMessage } from "./discord.js";
import { callDropfour } from "./dropfour.js";
import { gameMessage } from "./view.js";

/** @import { Game } from "./dropfour.js" */
/** @import { Env } from "./env.js" */

/** @type {(env: Env, game: Game, message: { id: string, channel_id: string }) => Promise<unknown>} */
export function rememberBoard(env, { id }, message) {
  return callDropfour(env, `PUT /v1/games/${id}/metadata`, {
    channel: message.channel_id,
    message: message.id,
    game: id,
  });
}

/**
 * A rematch starts with the metadata of the game before it, whose board is not its own. An earlier release of the
 * bot left out `game`, and made no rematches.
 * @param {Game} game
 */
export function hasBoard({ id, series, metadata }) {
  return metadata?.game === id || (Boolean(metadata?.message) && series.game === 1);
}

/**
 * Shows a rematch or a tournament's game, which no command has made a message for. It gives the message's id.
 * @type {(env: Env, game: Game, channel: string) => Promise<string>}
 */
export async function postBoard(env, game, channel) {
  if (hasBoard(game)) return (await redrawBoard(env, game)).id;
  const message = await sendMessage(env, `POST /channels/${channel}/messages`, {
    ...(await gameMessage(env, game)),
    ping: [game.red, game.yellow].flatMap(({ player }) => player ?? []),
    nonce: game.id,
  });
  await rememberBoard(env, game, message);
  return message.id;
}

/** @type {(env: Env, game: Game) => Promise<{ id: string }>} */
export async function redrawBoard(env, game) {
  const { channel, message } = game.metadata ?? {};
  return sendMessage(env, `PATCH /channels/${channel}/messages/${message}`, await gameMessage(env, game));
}
