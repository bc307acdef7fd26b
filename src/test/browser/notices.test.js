import assert from "node:assert/strict";
import { test } from "node:test";
import { call, linkTo, SERVICE } from "./support/service.js";
import { friends, visit } from "./support/visit.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

test("the note on your own link goes when the friend joins", async (t) => {
  const host = await visit(t);
  const link = await host.invite("Ann");
  await host.follow(link);
  await host.sees("#question-text", /^This is your link/);
  const { id } = await host.table("friend");
  await call(`POST v1/games/${id}/join`, { body: { invite: link.split("invite=")[1] } });
  await host.sees("#status", "Your move");
  await host.sees("#question-text", "");
});

test("a search that found nobody is not reported as news later, or on the next visit", async (t) => {
  const ann = await visit(t, { prepare: (context) => context.clock.install() });
  await ann.page.route(/\/matches$/, (route) =>
    route.fallback({ postData: { ...route.request().postDataJSON(), joinSeconds: 1 } }),
  );
  await ann.seek("Ann");
  await ann.sees("#status", "Nobody else is looking now");
  await ann.page.clock.fastForward("02:00");
  await ann.sees("#status", "That search found nobody");
  await ann.page.reload();
  await ann.sees("#status", "Your move");
});

test("an offer that is withdrawn, ended by a move or declined while away is reported as that", async (t) => {
  const { host, guest } = await friends(t);
  const offerDraw = async () => {
    await host.press("Offer a draw");
    await guest.sees("#question-text", "Ann offers a draw.");
    await host.sees("#question-text", "You offered a draw.");
  };
  await offerDraw();
  const tab = await host.newTab();
  await tab.press("Withdraw");
  await guest.sees("#question-text", "The offer of a draw was withdrawn.");
  await host.sees("#question-text", "");
  await tab.page.close();

  await offerDraw();
  await host.play("4");
  await host.sees("#question-text", "Your offer of a draw ended with your move.");
  await guest.sees("#question-text", "The offer of a draw ended with their move.");

  await offerDraw();
  await host.page.goto("about:blank");
  await guest.press("Decline");
  await guest.sees("#question-text", "");
  await host.page.goto(SERVICE);
  await host.sees("#question-text", "Your offer of a draw was declined.");
  await guest.play("4");
  await host.sees("#question-text", "");
});

test("a rematch that is declined while away says so, and an erased opponent has not declined", async (t) => {
  const { host, guest } = await friends(t);
  await guest.pressAndAnswer("Resign", true);
  await host.press(/^Rematch$/);
  await host.sees("#question-text", "You asked for a rematch.");
  await host.choose("Easy");
  await guest.press("Decline");
  await guest.sees("#question-text", "");
  await host.goTo("Bob");
  await host.sees("#question-text", "The rematch was declined.");

  await host.press(/^Rematch$/);
  await guest.sees("#question-text", "Ann wants a rematch.");
  await call("DELETE v1/me", await guest.saved("guest"));
  await host.sees("#question-text", /has deleted their data/);
  await host.sees("#new-game", "New game");
});

test("on a small phone an offer covers neither the clocks nor the board, and a watcher sees that they watch", async (t) => {
  const body = { red: { name: "Bartholomew Jones" }, yellow: { open: true }, clock: { initialSeconds: 600 } };
  const game = await call("POST v1/games", { body });
  const bob = await visit(t, { url: linkTo(game), ...SMALL_PHONE });
  await bob.join("Bob");
  await call(`POST v1/games/${game.id}/draw`, { token: game.token });
  await bob.sees("#question-text", /offers a draw/);
  const box = (visitor, selector) => visitor.page.locator(selector).boundingBox();
  const [banner, board] = [await box(bob, "#question"), await box(bob, "#board")];
  assert.ok(banner.y >= board.y + board.height, `the banner is at ${banner.y}`);
  assert.ok(banner.y + banner.height <= 640);

  const watcher = await visit(t, { url: linkTo(game), ...SMALL_PHONE });
  await watcher.sees("#score", /Watching/);
  assert.ok((await box(watcher, "#watching-badge")).y < board.y);
  assert.doesNotMatch(await bob.text("#score"), /Watching/);
});
