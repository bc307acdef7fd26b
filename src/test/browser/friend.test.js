import assert from "node:assert/strict";
import { test } from "node:test";
import { SERVICE } from "./support/chromium.js";
import { friends, visit } from "./support/visit.js";
import { Visitor } from "./support/visitor.js";

test("two browsers play by link, live, and then have a rematch", async (t) => {
  const { host, guest, link } = await friends(t);
  assert.equal(new URL(link).search, "");
  assert.equal(guest.page.url(), SERVICE);
  await guest.sees("#status", "Ann to move");
  for (const [turn, column] of [..."4545454"].entries()) await (turn % 2 ? guest : host).play(column);
  await host.sees("#status", "You win!");
  await guest.sees("#status", "Ann wins!");

  await guest.press("New game");
  await host.sees("#question-text", "Bob wants a rematch.");
  await host.press(/^Play$/);
  await host.sees("#status", "Bob to move");
  await guest.play("4");
  await host.seesDiscs(1);
  await host.sees("#red-wins", "1");
});

test("undo and a draw are offers that the friend answers", async (t) => {
  const { host, guest } = await friends(t);
  await host.play("4");
  await host.press("Undo");
  await guest.sees("#question-text", "Ann asks to take back a move.");
  await guest.press("Accept");
  await host.seesDiscs(0);

  await guest.press("Offer a draw");
  await host.press("Decline");
  await host.sees("#question-text", "");
  await guest.sees("#question-text", "");
  await host.press("Offer a draw");
  await guest.press("Accept");
  await host.sees("#status", "A draw, by agreement");
});

test("resigning gives the friend the game", async (t) => {
  const { host, guest } = await friends(t);
  guest.page.once("dialog", (question) => question.accept());
  await guest.press("Resign");
  await host.sees("#status", "Bob resigned. You win!");
});

test("a used link returns its player to their seat and lets anyone else watch", async (t) => {
  const { host, guest, link } = await friends(t);
  const watcher = await visit(t, { url: link });
  await guest.page.goto("about:blank");
  await guest.page.goto(link);
  await host.play("4");
  await guest.sees("#status", "Your move");
  await watcher.sees("#status", "Bob to move");
  await watcher.counts("#columns [aria-disabled=true]", 7);
});

test("two tabs of one browser keep their own seats over a reload", async (t) => {
  const host = await visit(t);
  const link = await host.invite("Ann");
  const guest = new Visitor(await host.page.context().newPage());
  await guest.page.goto(link);
  await guest.join("Bob");
  await host.page.reload();
  await guest.page.reload();
  await host.sees("#status", "Your move");
  await guest.sees("#status", "Ann to move");
});

test("a link to no game says so, and the page can still be played", async (t) => {
  const ann = await visit(t, { url: `${SERVICE}#game=AAAAAAAAAAAAAAAAAAAAAA&invite=x` });
  await ann.sees("#trouble", /game/i);
  await ann.choose("Easy");
  await ann.sees("#trouble", "");
});

test("a name with markup shows as text, under a strict Content-Security-Policy", async (t) => {
  const markup = `<img src=x onerror="alert('$&')">`;
  const { host, guest } = await friends(t, markup, "<b>Bob</b>");
  await guest.sees("#red-name", markup);
  await guest.sees("#status", "<img src=x on… to move");
  await host.sees("#yellow-name", "<b>Bob</b>");
  await guest.counts("#play img", 0);

  const policy = (await host.page.reload()).headers()["content-security-policy"];
  assert.match(policy, /default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(policy, /unsafe/);
});
