// Plays every game of the player whose token is in DROPFOUR_TOKEN. Replace `choose` with your own.
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Gives one of `legalMoves`. `board` has the top row first, and a cell is "R", "Y" or ".". You are `turn`.
 * @param {{ board: string[], moves: string, legalMoves: number[], turn: "red" | "yellow" }} game
 * @returns {Promise<number>}
 */
async function choose(game) {
  return game.legalMoves[Math.floor(Math.random() * game.legalMoves.length)];
}

const { DROPFOUR_URL = "http://localhost:8080", DROPFOUR_TOKEN } = process.env;

/** @type {(path: string, body?: object) => Promise<Response>} */
async function call(path, body) {
  const headers = { Authorization: `Bearer ${DROPFOUR_TOKEN}`, "Content-Type": "application/json" };
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  const reply = await fetch(DROPFOUR_URL.replace(/\/$/, "") + path, request);
  if (reply.ok) return reply;
  throw new Error(await reply.text(), { cause: reply.status });
}

async function playWaitingGames() {
  const { games } = /** @type {any} */ (await (await call("/v1/games?turn=me")).json());
  for (const game of games) {
    // With the version, a move that is sent twice drops one disc.
    const move = game.status === "active" && { column: await choose(game), version: game.version };
    await (await call(`/v1/games/${game.id}/${move ? "moves" : "join"}`, move || {})).text();
  }
}

for (;;) {
  try {
    // The stream sends something as it opens, and then whenever one of the games changes.
    for await (const _ of (await call("/v1/me/events")).body ?? []) await playWaitingGames();
  } catch (error) {
    console.error(error);
    if (error instanceof Error && error.cause === 401) process.exit(1);
  }
  await sleep(1000);
}
