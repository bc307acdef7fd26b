import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { atOneScreen, visit } from "./support/visit.js";

async function paste(visitor, variables = {}) {
  const env = { ...process.env, no_proxy: "*", ...variables };
  return JSON.parse(execFileSync("sh", ["-c", await visitor.text("#curl")], { env, stdio: "pipe" }));
}

test("the curl panel's command runs as pasted, given $TOKEN", async (t) => {
  const ann = await atOneScreen(t, "4");
  await ann.sees("#reply-status", /^200/);
  const { token } = await ann.table("local");
  assert.equal((await paste(ann, { TOKEN: token })).moves, "4");
  assert.ok(!(await ann.page.content()).includes(token));
});

test("the panel quotes a name for the shell, and hides tokens and invites", async (t) => {
  const name = `O'Hara "$HOME" \`id\``;
  const host = await visit(t);
  const link = await host.invite(name);
  const { token, invite } = await host.table("friend");
  assert.equal((await paste(host)).red.name, name);

  const guest = await visit(t, { url: link });
  await guest.join("Bob");
  await guest.sees("#curl", /"'"\$INVITE"'"/);
  const panels = await Promise.all([host, guest].map(({ page }) => page.locator(".terminal").textContent()));
  for (const secret of [token, invite, (await guest.table("friend")).token, "Idempotency-Key"]) {
    assert.ok(!panels.join().includes(secret));
  }
});
