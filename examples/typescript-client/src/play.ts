// Beats the computer by following the hints, with no type written by hand and no cast.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "../target/schema.js";

/** A game can also be had as text. Naming the media types that we read makes it a `Game`, not `Game | string`. */
type Json = "application/json" | "application/problem+json";
type Problem = components["schemas"]["Problem"];

const dropfour = createClient<paths, Json>({ baseUrl: process.env.DROPFOUR_URL ?? "http://localhost:8080" });
const freshKey = () => ({ "Idempotency-Key": randomUUID() });

function expect<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

let game = expect(
  await dropfour.POST("/v1/games", {
    params: { header: freshKey() },
    body: { red: { name: "Ann" }, yellow: { computer: "easy" }, seed: 7 },
  }),
);
const path = { id: game.id };
const headers = { Authorization: `Bearer ${game.token}` };

function move(column: number) {
  const body = { column, version: game.version };
  return dropfour.POST("/v1/games/{id}/moves", { params: { path, header: freshKey() }, headers, body });
}

while (game.status === "active") {
  const hint = expect(await dropfour.GET("/v1/games/{id}/hint", { params: { path } }));
  console.log(hint.text);
  game = expect(await move(hint.column));
}
console.log(game.board.join("\n"));
assert.equal(game.winner, "red");

const { error } = await move(1);
assert.equal(error?.code, "game-over");
assert.deepEqual(error.game, game);
console.log(`Ann won in ${game.moves.length} discs. One more move is refused: ${error.detail}`);
