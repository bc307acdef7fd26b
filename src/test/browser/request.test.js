import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { atOneScreen, visit } from "./support/visit.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function paste(visitor) {
  await visitor.page.locator("#copy-curl").click();
  await visitor.sees("#copy-curl", "Copied");
  const script = await visitor.page.evaluate(() => navigator.clipboard.readText());
  return JSON.parse(execFileSync("sh", ["-c", script], { env: { ...process.env, no_proxy: "*" }, stdio: "pipe" }));
}

test("the copied command runs as pasted, and the panel explains $TOKEN without showing it", async (t) => {
  const ann = await atOneScreen(t, "4", CLIPBOARD);
  await ann.sees("#reply-status", /^200/);
  await ann.sees("#secrets", /^\$TOKEN stands for/);
  assert.equal((await paste(ann)).moves, "4");
  assert.ok(!(await ann.page.content()).includes((await ann.table("local")).token));
});

test("the panel quotes a name for the shell, and hides tokens and invites", async (t) => {
  const name = `O'Hara "$HOME" \`id\``;
  const host = await visit(t);
  const link = await host.invite("Ann");
  const guest = await visit(t, { url: link, ...CLIPBOARD });
  await guest.join(name);
  await guest.sees("#curl", /"'"\$INVITE"'"/);
  assert.equal((await paste(guest)).yellow.name, name);

  const panels = await Promise.all([host, guest].map(({ page }) => page.locator(".terminal").textContent()));
  const tokens = await Promise.all([host, guest].map(async (each) => (await each.saved("guest")).token));
  for (const secret of [...tokens, link.split("invite=")[1]]) assert.ok(!panels.join().includes(secret));
});
