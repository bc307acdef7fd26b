import assert from "node:assert/strict";
import { test } from "node:test";
import { call, SERVICE } from "./support/service.js";
import { visit } from "./support/visit.js";
import { eventually } from "./support/visitor.js";

const REFERENCE = `${SERVICE}docs/`;

const blockOf = (route) => `.opblock-post:has([data-path="/v1/games/{id}/${route}"])`;

async function authorized(t, token) {
  const ann = await visit(t, { url: REFERENCE });
  await ann.page.locator(".auth-wrapper .authorize").click();
  await ann.page.locator(".auth-container input").fill(token);
  await ann.press("Apply credentials");
  await ann.page.locator(".btn-done").click();
  return ann;
}

async function tryOut({ page }, route, id) {
  const operation = page.locator(blockOf(route));
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("button", { name: "Try it out" }).click();
  await operation.getByPlaceholder("id", { exact: true }).fill(id);
  return operation;
}

test("the reference's examples for undo, draw, resign and rematch work when tried", async (t) => {
  const { id, token } = await call("POST v1/games");
  await call(`POST v1/games/${id}/moves`, { token, body: { column: 4 } });
  const ann = await authorized(t, token);
  for (const route of ["undo", "draw", "resign", "rematch"]) {
    const operation = await tryOut(ann, route, id);
    await operation.getByRole("button", { name: "Execute" }).click();
    await ann.sees(`${blockOf(route)} .live-responses-table .response .response-col_status`, "200");
  }
});

test("the reference fits a phone, and leads back to the game", async (t) => {
  const ann = await visit(t, { url: REFERENCE, viewport: { width: 320, height: 640 }, isMobile: true });
  await ann.page.locator('[data-path="/v1/games/{id}/moves"]').click();
  await ann.press("Try it out");
  await eventually(async () => assert.equal(await ann.page.evaluate(() => document.documentElement.scrollWidth), 320));
  await ann.page.getByRole("link", { name: "Back to the game" }).click();
  await ann.sees("#status", "Your move");
});

test("the reference's example of a move works again and again", async (t) => {
  const { id, token } = await call("POST v1/games");
  const ann = await authorized(t, token);
  const operation = await tryOut(ann, "moves", id);
  for (const discs of [1, 2, 3]) {
    await operation.getByRole("button", { name: "Execute" }).click();
    await eventually(async () => assert.equal((await call(`GET v1/games/${id}`)).moves.length, discs));
  }
});
