// Needs two replicas on one database, at DROPFOUR_URL and DROPFOUR_OTHER_URL.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const replicas = [process.env.DROPFOUR_URL, process.env.DROPFOUR_OTHER_URL];
assert(replicas.every(Boolean) && replicas[0] !== replicas[1], "Set DROPFOUR_URL and DROPFOUR_OTHER_URL.");

/**
 * The options that hold the client to each revision.
 * @type {Record<string, import("@modelcontextprotocol/client").ClientOptions>}
 */
const pins = {
  "2026-07-28": { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  "2025-11-25": { supportedProtocolVersions: ["2025-11-25"] },
  "2025-06-18": { supportedProtocolVersions: ["2025-06-18"] },
  "2025-03-26": { supportedProtocolVersions: ["2025-03-26"] },
  "2024-11-05": { supportedProtocolVersions: ["2024-11-05"] },
};

/** Sends each POST to the other replica than the last, as a load balancer with no sticky sessions might. */
function alternating() {
  let posts = 0;
  return (url, request) => {
    const replica = replicas[request.method === "POST" ? posts++ % 2 : 0];
    return fetch(new URL(new URL(url).pathname, replica), request);
  };
}

for (const [revision, options] of Object.entries(pins)) {
  test(`in ${revision}, the official client wins a game while its requests alternate between replicas`, async (t) => {
    const client = new Client({ name: "example", version: "1" }, options);
    const errors = [];
    client.onerror = (error) => errors.push(error);
    await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", replicas[0]), { fetch: alternating() }));
    t.after(() => client.close());
    assert.equal(client.getNegotiatedProtocolVersion(), revision);
    assert.equal(client.getServerVersion().name, "dropfour");

    async function call(name, args) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      assert.equal(isError, false, content[0].text);
      assert.match(content[0].text, /^1 2 3 4 5 6 7$/m);
      assert.match(structuredContent.drawing, /^1 2 3 4 5 6 7$/m);
      return structuredContent;
    }

    const { tools } = await client.listTools();
    assert(tools.some((tool) => tool.name === "make_move"));

    let game = await call("new_game", { yellow: { computer: "easy" }, seed: 7 });
    const { id, token } = game;
    while (game.status === "active") {
      const { column } = await call("hint", { id });
      game = await call("make_move", { id, token, column, version: game.version });
      // A third call a turn, so that each replica gets moves as well as hints.
      assert.equal((await call("get_game", { id })).moves, game.moves);
    }

    assert.equal(game.winner, "red");
    assert.equal((await call("review_game", { id })).moves.length, game.moves.length);
    assert.deepEqual(errors, []);
  });
}
