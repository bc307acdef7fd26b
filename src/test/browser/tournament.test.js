import assert from "node:assert/strict";
import { test } from "node:test";
import { call, linkToTournament, SERVICE, tournamentOf } from "./support/service.js";
import { friends, visit } from "./support/visit.js";

test("a knockout is made, shared, joined, watched and won", async (t) => {
  const ann = await visit(t);
  const link = await ann.makeTournament("<i>Cup</i>", "knockout");
  await ann.sees("#tournament-title", "<i>Cup</i>");
  await ann.enter("Ann");
  await ann.counts("#start-tournament[aria-disabled=true]", 1);
  const bob = await visit(t, { url: `${link}.` });
  await bob.enter("Bob");
  await bob.counts("#start-tournament:visible", 0);
  await ann.sees("#standings", /Ann \(you\)\s+Bob$/);
  await ann.press(/^Start$/);

  for (const player of [ann, bob]) await player.seesDiscs(6);
  const eve = await visit(t, { url: link });
  await eve.sees("#rounds", /^Final\s+(Ann|Bob)\s+0\s+(Ann|Bob)\s+0\s+Watch$/);
  await eve.press(/Watch$/);
  await eve.sees("#watching-badge", "Watching");
  await ann.sees("#status", /move/);
  const [first, second] = (await ann.text("#status")) === "Your move" ? [ann, bob] : [bob, ann];
  await first.play("1");
  await eve.seesDiscs(7);
  await second.play("7");
  await first.seesDiscs(8);
  await bob.pressAndAnswer("Resign", true);

  // The second game comes by itself, also after a reload, and the other player starts it.
  await first.page.reload();
  for (const player of [ann, bob]) await player.seesDiscs(6);
  await second.play("1");
  await first.play("7");
  await second.seesDiscs(8);
  await bob.pressAndAnswer("Resign", true);
  await ann.sees("#tournament-status", "You win the tournament!");
  await eve.sees("#tournament-status", "Ann wins the tournament.");
  await eve.sees("#rounds b", "Ann");
  await ann.counts(":is(#new-game, #find-another):visible", 0);
  assert.equal(await eve.saved("guest"), null);

  await ann.press("Hide");
  await ann.page.reload();
  await ann.sees("#status", /You win!$/);
  await ann.counts("#tournament:visible", 0);
  await ann.press("Tournaments");
  await ann.press(/Cup.*Finished/);
  await ann.sees("#tournament-status", "You win the tournament!");
});

test("a Swiss shows its table and its round, with a bye and whoever has left", async (t) => {
  const { id, token } = await tournamentOf("swiss", ["Bob", "Eve"]);
  const ann = await visit(t, { url: linkToTournament(id) });
  await ann.enter("Ann");
  await ann.press("Leave");
  await ann.sees("#tournament-status", "2 players so far. It has not started.");
  await ann.enter("Ann");
  await call(`POST v1/tournaments/${id}/start`, { token });
  await ann.sees("#tournament-status", "Round 1 of 2.");
  await ann.sees("#rounds", /Ann \(you\)\s+bye/);
  await ann.sees("#standings .you", /^1\s+Ann \(you\)\s+1\s+0$/);
  await ann.pressAndAnswer("Leave", true);
  await ann.sees("#standings .you", /Ann \(you\), left/);
  await call(`POST v1/tournaments/${id}/cancel`, { token });
  await ann.sees("#tournament-status", "This tournament was cancelled.");
});

test("a tournament game does not take the table from a game with a friend", async (t) => {
  const { id, token } = await tournamentOf("round-robin", ["Eve"]);
  const { host } = await friends(t);
  await host.page.goto(linkToTournament(id));
  await host.enter("Ann");
  await call(`POST v1/tournaments/${id}/start`, { token });
  await host.sees("#question-text", "Your tournament game with Eve has begun.");
  await host.sees("#yellow-name", "Bob");
  await host.press("Go to it");
  await host.seesDiscs(6);
});

test("a link to no tournament says so, and leaves a game to play", async (t) => {
  const ann = await visit(t, { url: `${SERVICE}#tournament=nothing` });
  await ann.sees("#trouble", "This link is cut off, or its tournament is gone.");
  await ann.sees("#status", "Your move");
  assert.equal(await ann.saved("tournament"), null);
});
