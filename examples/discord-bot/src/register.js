// Tells Discord which commands there are, and prints the link that adds the bot to a server.
// Run it once, and again when the commands change.
import { COMMANDS } from "./commands.js";
import { callDiscord } from "./discord.js";
import { within } from "./env.js";

const IN_SERVERS = 0;
/** An app that only a user has installed has no bot in the server, and so could post no reminder. */
const INSTALLED_IN_SERVERS = 0;
const PERMISSIONS = {
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  attachFiles: 1n << 15n,
  readMessageHistory: 1n << 16n,
  sendMessagesInThreads: 1n << 38n,
};

const env = within(60, process.env);
const { id } = await callDiscord(env, "GET /applications/@me");
const definitions = Object.entries(COMMANDS).map(([name, { description, options }]) => ({
  name,
  description,
  options,
  contexts: [IN_SERVERS],
  integration_types: [INSTALLED_IN_SERVERS],
}));
await callDiscord(env, `PUT /applications/${id}/commands`, definitions);

const permissions = Object.values(PERMISSIONS).reduce((all, one) => all | one);
console.log(`https://discord.com/oauth2/authorize?client_id=${id}&scope=bot&permissions=${permissions}`);
