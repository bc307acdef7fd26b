// Assistants that have a player token and the tools, and nothing else. Needs the service at DROPFOUR_URL.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const { DROPFOUR_URL } = process.env;
assert(DROPFOUR_URL, "Set DROPFOUR_URL.");

const timeout = 180_000;

/** What an assistant's owner does, through the REST API. */
async function post(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(DROPFOUR_URL + path, { method: "POST", headers, body: JSON.stringify(body) });
  assert(reply.ok, await reply.clone().text());
  return reply.json();
}

/** A new player, and `call`, which calls a tool as that player. */
async function connect(t, name) {
  const { token } = await post("/v1/guests", { name });
  const client = new Client({ name, version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", DROPFOUR_URL), { requestInit }));
  t.after(() => client.close());

  async function call(tool, args = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name: tool, arguments: args });
    assert.equal(isError, false, content[0].text);
    return structuredContent;
  }
  return { name, token, call };
}

/** Plays the leftmost column until the game ends. */
async function playGame({ call }, id) {
  let game = await call("get_game", { id });
  while (game.status === "active") {
    game = game.seats.includes(game.turn)
      ? await call("make_move", { id, column: game.legalMoves[0], version: game.version })
      : await call("get_game", { id, after: game.version });
  }
  return game;
}

async function playTournament(assistant, id) {
  const games = new Map();
  let tournament = await assistant.call("get_tournament", { id });
  while (["open", "running"].includes(tournament.status)) {
    if (tournament.gameId) games.set(tournament.gameId, await playGame(assistant, tournament.gameId));
    tournament = await assistant.call("get_tournament", { id, after: tournament.version });
  }
  return { tournament, games: [...games.values()] };
}

test("three assistants play a whole round robin", { timeout }, async (t) => {
  const assistants = await Promise.all(["Ann", "Bob", "Eve"].map((name) => connect(t, name)));
  const maker = assistants[0].token;
  const { id } = await post("/v1/tournaments", { format: "round-robin", turnSeconds: 120, pauseSeconds: 0 }, maker);
  for (const { token } of assistants) await post(`/v1/tournaments/${id}/join`, {}, token);

  const [results] = await Promise.all([
    Promise.all(assistants.map((assistant) => playTournament(assistant, id))),
    post(`/v1/tournaments/${id}/start`, {}, maker),
  ]);

  for (const [i, { tournament, games }] of results.entries()) {
    assert.equal(tournament.status, "finished");
    assert.equal(games.length, 4);
    for (const game of games) assert.match(game.endReason, /^(four-in-a-row|board-full)$/);
    const points = games.map(({ winner, seats }) => (winner ? Number(seats.includes(winner)) : 0.5));
    const { name, gamePoints } = tournament.standings.find(({ you }) => you);
    assert.deepEqual([name, gamePoints], [assistants[i].name, points.reduce((sum, one) => sum + one)]);
    const listed = await assistants[i].call("list_games");
    assert.deepEqual(new Set(listed.games.map((game) => game.id)), new Set(games.map((game) => game.id)));
  }
});

test("an assistant joins by an invite, and then finds the game when it is its turn", { timeout }, async (t) => {
  const [ann, bob] = [await connect(t, "Ann"), await connect(t, "Bob")];
  const waitingForBob = async () => (await bob.call("list_games", { turn: "me" })).games.map((game) => game.id);
  const { id, invite } = await ann.call("new_game", { yellow: { open: true } });

  assert.deepEqual((await bob.call("join_game", { id, invite })).seats, ["yellow"]);
  assert.deepEqual(await waitingForBob(), []);
  await ann.call("make_move", { id, column: 4 });

  assert.deepEqual(await waitingForBob(), [id]);
});
