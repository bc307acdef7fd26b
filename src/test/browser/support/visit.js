import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, SERVICE } from "./chromium.js";
import { Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

/**
 * Opens the page in a browser profile of its own. The test fails if a script throws, the Content-Security-Policy
 * is broken, or anything is loaded from another origin.
 */
export async function visit(test, { url = SERVICE, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => request.url().startsWith(SERVICE) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const visitor = new Visitor(await context.newPage());
  await visitor.page.goto(url);
  if (url === SERVICE) await visitor.sees("#status", "Your move");
  return visitor;
}

/** One person at a game for two at one screen, after these moves. */
export async function atOneScreen(test, moves = "", options = {}) {
  const visitor = await visit(test, options);
  await visitor.choose("Two players");
  await visitor.play(moves);
  return visitor;
}

/** Two people in separate browsers, in a game by link. The host is red and moves first. */
export async function friends(test, hostName = "Ann", guestName = "Bob") {
  const host = await visit(test);
  const link = await host.invite(hostName);
  const guest = await visit(test, { url: link });
  await guest.join(guestName);
  await host.sees("#status", "Your move");
  return { host, guest, link };
}
