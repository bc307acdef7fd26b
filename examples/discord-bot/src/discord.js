import { fetchWithRetries } from "./retry.js";

/** @import { Env } from "./env.js" */

/**
 * A message as this bot writes it. Only the users in `ping` are notified of a mention.
 * @typedef {{ content: string, components?: object[], picture?: File, ping?: string[], nonce?: string, [field: string]: unknown }} Message
 */

const NONCE_LENGTH = 25;

/** Discord answered with a failure. */
export class DiscordError extends Error {
  /**
   * @param {number} status
   * @param {string} body
   */
  constructor(status, body) {
    super(`Discord answered ${status}: ${body}`);
    this.status = status;
  }
}

/**
 * Posts or edits a message. A picture replaces the one that was there, and a nonce makes a repeat post nothing.
 * @param {Env} env
 * @param {string} route
 * @param {Message} message
 */
export function sendMessage(env, route, { picture, ping = [], nonce, ...message }) {
  const once = nonce && { nonce: nonce.slice(0, NONCE_LENGTH), enforce_nonce: true };
  const payload = { ...message, ...once, allowed_mentions: { users: ping } };
  if (!picture) return callDiscord(env, route, payload);
  const form = new FormData();
  form.set("payload_json", JSON.stringify({ ...payload, attachments: [{ id: 0, filename: picture.name }] }));
  form.set("files[0]", picture);
  return callDiscord(env, route, form);
}

/**
 * @param {Env} env
 * @param {string} route such as "GET /applications/@me"
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function callDiscord(env, route, body) {
  const [method, path] = route.split(" ");
  const isForm = body instanceof FormData;
  const headers = {
    Authorization: `Bot ${env.DISCORD_TOKEN}`,
    "User-Agent": "DiscordBot (dropfour, 1)",
    ...(!isForm && { "Content-Type": "application/json" }),
  };
  const reply = await fetchWithRetries(
    (env.DISCORD_API_ROOT || "https://discord.com/api/v10") + path,
    { method, headers, body: isForm ? body : JSON.stringify(body) },
    env.deadline,
  );
  if (!reply.ok) throw new DiscordError(reply.status, await reply.text());
  return reply.status === 204 ? null : reply.json();
}
