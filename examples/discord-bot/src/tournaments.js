// The service runs a tournament. The bot shows who has joined, and then posts what its webhooks tell.
import { button, rows } from "./buttons.js";
import { sendMessage } from "./discord.js";
import { callDropfour, Refusal } from "./dropfour.js";

/** @import { Message } from "./discord.js" */
/** @import { Env } from "./env.js" */
/** @import { Context } from "./interactions.js" */

/**
 * The parts of a tournament that this bot reads.
 * @typedef {object} Tournament
 * @property {string} id
 * @property {"open" | "running" | "finished" | "cancelled"} status
 * @property {string} format
 * @property {number} round
 * @property {number} [rounds]
 * @property {{ channel?: string, host?: string }} [metadata] where it is played, and who may start it
 */

/** @typedef {{ rank: number, entrant: number, player?: string, points: number, withdrawn: boolean }} Standing */

/** @type {Record<string, string>} */
export const FORMATS = { swiss: "Swiss", "round-robin": "Round robin", knockout: "Knockout" };

/** More would not fit in Discord's 2,000 characters. */
const MOST_SHOWN = 25;

/**
 * The message by which people join, and leave again.
 * @type {(env: Env, tournament: Tournament) => Promise<Message>}
 */
export async function entryMessage(env, { id, status, format, metadata }) {
  const title = `🏆 ${FORMATS[format]} tournament by <@${metadata?.host}>`;
  if (status === "cancelled") return { content: `${title}\nIt was called off.`, components: [] };
  if (status === "finished") return { content: `${title}\nIt is over.`, components: [] };
  const entrants = (await standingsOf(env, id)).filter(({ withdrawn }) => !withdrawn);
  const who = shortened(entrants.map(mention)).join(" ") || "nobody yet";
  const actions = Object.entries({ Join: "join", Leave: "withdraw", Start: "start", "Call off": "cancel" })
    .filter(([, action]) => status === "open" || !["join", "start"].includes(action))
    .map(([label, action]) => button(label, `tournament:${id}:${action}`));
  return { content: `${title}\n${status === "open" ? "Joined" : "Playing"}: ${who}`, components: rows(actions) };
}

/**
 * @param {Context} context
 * @param {string} id
 * @param {string} action the last part of the route
 * @returns {Promise<string | void>} something to tell the presser alone
 */
export async function pressInTournament({ env, id: key, user, show }, id, action) {
  const forHost = ["start", "cancel"].includes(action);
  const read = () => callDropfour(env, `GET /v1/tournaments/${id}`);
  if (forHost && (await read()).metadata?.host !== user.player) return "Only the tournament's host can do that.";
  try {
    const changed = await callDropfour(env, `POST /v1/tournaments/${id}/${action}`, forHost ? {} : user, key);
    await show(await entryMessage(env, changed));
  } catch (error) {
    // The message may be behind the tournament.
    const isBehind = error instanceof Refusal && ["tournament-started", "tournament-over"].includes(error.code);
    if (isBehind) await show(await entryMessage(env, await read()));
    throw error;
  }
}

/**
 * Posts the start of a round with the standings so far, or the final standings.
 * @type {(env: Env, tournament: Tournament) => Promise<void>}
 */
export async function announce(env, { id, status, round, rounds, metadata }) {
  if (!metadata?.channel || status === "cancelled") return;
  const standings = await standingsOf(env, id);
  const table = shortened(standings.map(line));
  const lines =
    status === "finished"
      ? ["🏆 **Final standings**", ...table]
      : [`**Round ${round} of ${rounds}**`, ...(await byes(env, id, round, standings)), ...(round > 1 ? table : [])];
  const nonce = `${status === "finished" ? "end" : round}:${id}`;
  await sendMessage(env, `POST /channels/${metadata.channel}/messages`, { content: lines.join("\n"), nonce });
}

/** @type {(env: Env, id: string, round: number, standings: Standing[]) => Promise<string[]>} */
async function byes(env, id, round, standings) {
  /** @type {{ matches: { a: number, b?: number }[] }} */
  const { matches } = await callDropfour(env, `GET /v1/tournaments/${id}/matches?round=${round}`);
  const resting = standings.filter(({ entrant }) => matches.some(({ a, b }) => a === entrant && !b));
  return resting.length ? [`Bye: ${shortened(resting.map(mention)).join(" ")}`] : [];
}

/** @type {(env: Env, id: string) => Promise<Standing[]>} */
async function standingsOf(env, id) {
  return (await callDropfour(env, `GET /v1/tournaments/${id}/standings`)).standings;
}

/** @param {Standing} standing */
function line(standing) {
  const { rank, points, withdrawn } = standing;
  return `**${rank}.** ${mention(standing)} ${points}${withdrawn ? " (left)" : ""}`;
}

/** @param {Standing} standing */
function mention({ player }) {
  return player ? `<@${player}>` : "Someone";
}

/** @param {string[]} all */
function shortened(all) {
  return all.length > MOST_SHOWN ? [...all.slice(0, MOST_SHOWN), `and ${all.length - MOST_SHOWN} more`] : all;
}
