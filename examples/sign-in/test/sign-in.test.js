// Needs the provider at ISSUER and the service at DROPFOUR_URL, set up as docs/mobile.md says.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { authorize } from "../src/authorize.js";
import { CLIENTS } from "../src/settings.js";

const { DROPFOUR_URL, DROPFOUR_APP_KEY } = process.env;
assert(DROPFOUR_URL && DROPFOUR_APP_KEY, "Set DROPFOUR_URL and DROPFOUR_APP_KEY, as .ci/sign-in does.");

async function call(route, token, body) {
  const [method, path] = route.split(" ");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(DROPFOUR_URL + path, { method, headers, body: JSON.stringify(body) });
  return { http: reply.status, ...JSON.parse((await reply.text()) || "{}") };
}

const newGuest = () => call("POST /v1/guests", null, { name: "Guest" });
const signIn = async (user, token) => call("POST /v1/sessions", token, await authorize(user));

test("a new user gets a player, whose token works", async () => {
  const session = await call("POST /v1/sessions", null, { ...(await authorize(randomUUID())), name: "Ann" });

  assert.deepEqual([session.http, session.outcome], [201, "created"]);
  const me = await call("GET /v1/me", session.token);
  assert.deepEqual([me.player, me.name, me.identities], [session.player, "Ann", ["local"]]);
});

test("a guest who signs in goes on with their game on a second device", async () => {
  const user = randomUUID();
  const guest = await newGuest();
  const { id } = await call("POST /v1/games", guest.token, { yellow: { computer: "easy" } });

  const phone = await signIn(user, guest.token);
  const tablet = await signIn(user);

  assert.deepEqual([phone.outcome, phone.player], ["linked", guest.player]);
  assert.deepEqual([tablet.outcome, tablet.player], ["resumed", guest.player]);
  assert.match((await call(`POST /v1/games/${id}/moves`, tablet.token, { column: 4 })).moves, /^4\d$/);
  assert.deepEqual((await call(`GET /v1/games/${id}`, phone.token)).seats, ["red"]);
});

test("a second device's own guest is left as it was", async () => {
  const user = randomUUID();
  const first = await signIn(user);
  const guest = await newGuest();

  const second = await signIn(user, guest.token);

  assert.deepEqual([second.outcome, second.player], ["resumed", first.player]);
  const left = await call("GET /v1/me", guest.token);
  assert.deepEqual([left.player, left.identities ?? []], [guest.player, []]);
});

test("a player cannot link a second user of one provider", async () => {
  const { token } = await signIn(randomUUID());
  const { http, code } = await signIn(randomUUID(), token);
  assert.deepEqual([http, code], [409, "already-linked"]);
});

test("an ID token for another app, or with another nonce, is refused with its cause", async () => {
  for (const [body, cause] of [
    [await authorize(randomUUID(), CLIENTS.other), /audience/i],
    [{ ...(await authorize(randomUUID())), nonce: "another" }, /nonce/i],
  ]) {
    const { http, code, detail } = await call("POST /v1/sessions", null, body);
    assert.deepEqual([http, code], [400, "invalid-id-token"]);
    assert.match(detail, cause);
  }
});

test("after the app has erased a player, their next sign-in starts afresh", async () => {
  const user = randomUUID();
  const before = await signIn(user, (await newGuest()).token);

  await call(`DELETE /v1/players/${before.player}`, DROPFOUR_APP_KEY);

  assert.equal((await call("GET /v1/me", before.token)).http, 401);
  const after = await signIn(user);
  assert.equal(after.outcome, "created");
  assert.notEqual(after.player, before.player);
});
