import { InteractionResponseFlags, InteractionResponseType, InteractionType, verifyKey } from "discord-interactions";
import { COMMANDS } from "./commands.js";
import { sendMessage } from "./discord.js";
import { Refusal } from "./dropfour.js";
import { press } from "./presses.js";

/** @import { Message } from "./discord.js" */
/** @import { Env } from "./index.js" */

/**
 * A command or a press, and the ways to answer it.
 * @typedef {object} Context
 * @property {Env} env
 * @property {string} id
 * @property {string} guild
 * @property {{ player: string, name: string }} user
 * @property {(message: Message) => Promise<{ id: string, channel_id: string }>} show fills the reply, or the pressed message
 * @property {(message: Message) => Promise<unknown>} followUp
 */

const { EPHEMERAL } = InteractionResponseFlags;
const SORRY = "That did not work. Please try again.";

/** @type {Record<string, string>} The service's details are for programmers; these are for players. */
const EXCUSES = {
  "column-full": "That column is full.",
  "game-not-found": "That game has been deleted.",
  "game-over": "That game is over.",
  "not-a-player": "You are not in this game. Use /play to start your own.",
  "not-your-turn": "It is not your turn.",
  "seat-taken": "That seat is not free for you.",
  "stale-version": "The game has moved on.",
};

/**
 * Discord's handler. Discord allows three seconds, so this acknowledges at once and does the work afterwards.
 * @param {Request} request
 * @param {Env} env
 * @param {(work: Promise<unknown>) => void} waitUntil
 */
export async function onInteraction(request, env, waitUntil) {
  const body = await request.text();
  const signature = request.headers.get("X-Signature-Ed25519") ?? "";
  const timestamp = request.headers.get("X-Signature-Timestamp") ?? "";
  if (!(await verifyKey(body, signature, timestamp, `${env.DISCORD_PUBLIC_KEY}`))) {
    return new Response("Bad signature", { status: 401 });
  }
  const interaction = JSON.parse(body);
  if (interaction.type === InteractionType.PING) return Response.json({ type: InteractionResponseType.PONG });

  const context = contextOf(interaction, env);
  const { custom_id, name, options = [] } = interaction.data;
  if (interaction.type === InteractionType.MESSAGE_COMPONENT) {
    const pressed = press(context, custom_id).catch(excuse);
    waitUntil(pressed.then((content) => content && context.followUp({ content, flags: EPHEMERAL })));
    return Response.json({ type: InteractionResponseType.DEFERRED_UPDATE_MESSAGE });
  }
  const { run, isPrivate } = COMMANDS[name];
  const chosen = Object.fromEntries(options.map((/** @type {any} */ option) => [option.name, option.value]));
  waitUntil(run(context, chosen).catch((error) => context.show({ content: excuse(error) })));
  const data = { flags: isPrivate ? EPHEMERAL : 0 };
  return Response.json({ type: InteractionResponseType.DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE, data });
}

/** @type {(interaction: any, env: Env) => Context} */
function contextOf({ id, application_id, token, guild_id, member: { user } }, env) {
  const webhook = `/webhooks/${application_id}/${token}`;
  return {
    env,
    id,
    guild: guild_id,
    user: { player: user.id, name: user.global_name ?? user.username },
    show: (message) => sendMessage(env, `PATCH ${webhook}/messages/@original`, message),
    followUp: (message) => sendMessage(env, `POST ${webhook}`, message),
  };
}

/** @param {unknown} error */
function excuse(error) {
  if (error instanceof Refusal) return EXCUSES[error.code] ?? error.message;
  console.error(error);
  return SORRY;
}
