import assert from "node:assert/strict";
import { test } from "node:test";
import { call, linkTo, SERVICE } from "./support/service.js";
import { alternate, strangers, visit } from "./support/visit.js";
import { eventually } from "./support/visitor.js";

const seconds = (time) => time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

test("a quick match is rated, has no help, and puts both on the leaderboard", async (t) => {
  const { first, second } = await strangers(t);
  await first.sees("#deadline", /^0:\d\d to start$/);
  await alternate(first, second, "45");
  await first.counts("#columns.ready", 1);
  await first.counts(":is(#hint, #undo, #analysis)[aria-disabled=true]", 3);
  await alternate(first, second, "45454");
  await first.sees("#clocks", /1662 \(\+162\)/);
  await second.sees("#clocks", /1338 \(−162\)/);
  await first.counts("#chart .cursor", 1);

  // With room for one only, the loser is below the top, and is shown all the same.
  await second.page.route(/leaderboard/, (route) => route.fallback({ url: `${SERVICE}v1/leaderboard?limit=1` }));
  await second.press("Leaderboard");
  await second.sees("#ladder .you", /^\d+\s+(Ann|Bob) \(you\)\s+1338\?\s+1$/);
  await second.sees("#ladder", /1662\?/);
  await second.press("Close");
  await second.press(/^Rematch$/);
  await first.press("Accept");
  await second.sees("#status", "Your move");
});

test("only the clock of the player to move runs, by the service's time and not the device's", async (t) => {
  const anHourFast = (context) => context.clock.install({ time: Date.now() + 3_600_000 });
  const { ann, first, second } = await strangers(t, { prepare: anHourFast });
  await alternate(first, second, "44");
  await ann.seesDiscs(2);
  await first.sees("#status", "Your move");
  await ann.sees("#deadline", "");
  const read = async (selector) => seconds(await ann.text(`#clocks b${selector}`));
  const [running, stopped] = [await read(".running"), await read(":not(.running)")];
  assert.ok(running > 100 && running <= 182, `${running} seconds are left`);
  await eventually(async () => assert.ok((await read(".running")) <= running - 2));
  assert.equal(await read(":not(.running)"), stopped);
});

test("a clock that runs out before any move stops at zero and ends the game", async (t) => {
  const body = { yellow: { open: true }, clock: { initialSeconds: 4 }, joinSeconds: 600 };
  const game = await call("POST v1/games", { body: { ...body, red: { name: "Ann" } } });
  const bob = await visit(t, { url: linkTo(game) });
  await bob.press("Join the game");
  await bob.sees("#status", "This game was abandoned");
  await bob.sees("#red-clock", "0:00");
  await bob.sees("#yellow-clock", "0:04");
});

test("a search can be cancelled, and one that finds nobody says so", async (t) => {
  const ann = await visit(t);
  await ann.seek("Ann");
  await ann.press("Cancel");
  await ann.sees("#status", "This game was called off");

  await ann.page.route(/\/matches$/, (route) =>
    route.fallback({ postData: { ...route.request().postDataJSON(), joinSeconds: 1 } }),
  );
  await ann.press("New game");
  await ann.sees("#status", "Nobody else is looking now");
});
