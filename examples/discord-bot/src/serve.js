// Runs the handlers in Node.js, on the port in PORT, for trying them without a serverless platform.
import { serve } from "srvx";
import bot from "./index.js";

/** @param {Promise<unknown>} work */
const waitUntil = (work) => void work.catch(console.error);

serve({
  fetch: (request) => bot.fetch(request, process.env, { waitUntil }),
  maxRequestBodySize: 256 * 1024,
});
