import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { test } from "node:test";
import { Dropfour } from "../src/dropfour.js";

const { DROPFOUR_URL, DROPFOUR_APP_KEY } = process.env;

test("a change made while the stream is broken arrives when it is back", { timeout: 30_000 }, async (t) => {
  const { hostname, port } = new URL(DROPFOUR_URL);
  const made = new Dropfour(DROPFOUR_URL, DROPFOUR_APP_KEY);
  const label = randomUUID();
  let gap;
  // The first connection ends after the stream's opening. Later ones are held until a game has been made.
  const relay = createServer(async (client) => {
    await gap;
    const service = connect(Number(port), hostname);
    pipeline(client, service, client, () => {});
    t.after(() => service.destroy());
    service.on("data", (bytes) => {
      if (gap || !bytes.includes("\nid: ")) return;
      client.end();
      gap = made.post("/v1/games", { label }, label);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());

  for await (const game of new Dropfour(`http://127.0.0.1:${relay.address().port}`, DROPFOUR_APP_KEY).changes()) {
    if (game.label !== label) continue;
    assert.equal(game.id, (await gap).id);
    break;
  }
});
