// Tells Discord which commands there are. Run it once, and again when they change.
import { COMMANDS } from "./commands.js";
import { callDiscord } from "./discord.js";

const IN_SERVERS = 0;

const { id } = await callDiscord(process.env, "GET /applications/@me");
const definitions = Object.entries(COMMANDS).map(([name, { description, options }]) => ({
  name,
  description,
  options,
  contexts: [IN_SERVERS],
}));
await callDiscord(process.env, `PUT /applications/${id}/commands`, definitions);
