import assert from "node:assert/strict";
import { test } from "node:test";
import { friends, visit } from "./support/visit.js";
import { Visitor } from "./support/visitor.js";

test("a move whose reply is lost is repeated with its key and made once", async (t) => {
  const ann = await visit(t);
  const keys = [];
  let losing = true;
  await ann.page.route(/\/moves$/, async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    const response = await route.fetch();
    await (losing ? route.abort("connectionreset") : route.fulfill({ response }));
  });
  await ann.play("4");
  await ann.sees("#trouble", /Connection lost/);
  await ann.page.keyboard.press("4");
  losing = false;

  await ann.sees("#status", "Your move");
  await ann.sees("#trouble", "");
  await ann.seesDiscs(2);
  assert.match((await ann.stored("medium")).moves, /^4\d$/);
  assert.ok(keys.length > 1);
  assert.equal(new Set(keys).size, 1);
});

test("a busy service is waited for", async (t) => {
  const ann = await visit(t);
  const busy = { status: 503, headers: { "Retry-After": "1" }, json: { code: "busy" } };
  await ann.page.route(/\/moves$/, (route) => route.fulfill(busy), { times: 1 });
  await ann.play("4");
  await ann.sees("#trouble", /busy/);
  await ann.seesDiscs(2);
  await ann.sees("#trouble", "");
});

test("a friend who was offline catches up and is live again", async (t) => {
  const { host, guest } = await friends(t);
  await guest.page.context().setOffline(true);
  await guest.sees("#trouble", /Connection lost/);
  await host.play("4");
  await guest.page.context().setOffline(false);
  await guest.play("4");
  await host.play("3");
  await guest.seesDiscs(3);
  await guest.sees("#trouble", "");
});

test("a move from a stale tab is refused, and that tab catches up", async (t) => {
  const ann = await visit(t);
  const stale = new Visitor(await ann.page.context().newPage());
  await stale.page.goto(ann.page.url());
  await stale.sees("#status", "Your move");
  await ann.play("4");
  await ann.seesDiscs(2);
  await stale.play("1");
  await stale.sees("#trouble", /moved on/);
  await stale.seesDiscs(2);
  assert.match((await ann.stored("medium")).moves, /^4\d$/);
});
