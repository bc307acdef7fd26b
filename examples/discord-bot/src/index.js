import { onInteraction } from "./interactions.js";
import { onWebhook } from "./webhook.js";

/** @import { Settings } from "./env.js" */

/** @type {(keyof Settings)[]} */
const REQUIRED = ["DISCORD_PUBLIC_KEY", "DISCORD_TOKEN", "DROPFOUR_URL", "DROPFOUR_APP_KEY", "DROPFOUR_WEBHOOK_SECRET"];

/** The whole bot, in the shape that serverless platforms call. Nothing is kept from one request to the next. */
export default {
  /**
   * @param {Request} request
   * @param {Settings} env
   * @param {{ waitUntil(work: Promise<unknown>): void }} platform keeps the function alive after its response
   */
  async fetch(request, env, platform) {
    const missing = REQUIRED.filter((name) => !env[name]);
    if (missing.length) throw new Error(`Set ${missing.join(", ")}. docs/bots.md lists the settings.`);
    const route = `${request.method} ${new URL(request.url).pathname}`;
    if (route === "POST /discord") return onInteraction(request, env, (work) => platform.waitUntil(work));
    if (route === "POST /dropfour") return onWebhook(request, env);
    return new Response(null, { status: 404 });
  },
};
