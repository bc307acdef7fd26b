// Needs the service at DROPFOUR_URL, and its DROPFOUR_APP_KEY.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

const { DROPFOUR_URL, DROPFOUR_APP_KEY } = process.env;
assert(DROPFOUR_URL && DROPFOUR_APP_KEY, "Set DROPFOUR_URL and DROPFOUR_APP_KEY, as .ci/examples does.");

const timeout = 180_000;
const template = readFileSync("player.js", "utf8");
const folder = mkdtempSync(join(tmpdir(), "course-"));
after(() => rmSync(folder, { recursive: true }));

/** Writes a copy of the template whose `choose` has another body. */
function submit(name, body) {
  writeFileSync(join(folder, name), template.replace(/(?<=function choose\(game\) \{\n).*/, body));
  return name;
}

const run = (files, settings) =>
  promisify(execFile)(process.execPath, [resolve("tournament.js"), ...files], {
    cwd: folder,
    env: { ...process.env, ...settings },
    timeout,
  });

async function call(path, body) {
  const headers = { Authorization: `Bearer ${DROPFOUR_APP_KEY}`, "Content-Type": "application/json" };
  return (
    await fetch(DROPFOUR_URL + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })
  ).json();
}

test("the program that students get has under 60 lines", () => {
  assert(template.split("\n").length < 60);
});

test("a perfect program wins with full accuracy, and one that crashes is withdrawn", async () => {
  const { stdout, stderr } = await run(
    [
      submit("leftmost.js", "return game.legalMoves[0];"),
      submit("crashes.js", 'console.log("I see", Object.keys(process.env).join()); process.exit(1);'),
      submit(
        "perfect one.js",
        `const query = new URLSearchParams({ moves: game.moves, first: game.first, timeLimitMs: 10000 });
      return (await (await call("/v1/position/hint?" + query)).json()).column;`,
      ),
    ],
    { SEED: "7", DROPFOUR_APP_KEYS: `course:${DROPFOUR_APP_KEY}` },
  );

  const [title, , ...rows] = stdout.trimEnd().split("\n");
  assert.match(title, /is finished\.$/);
  assert.equal(rows.length, 3);
  assert.match(rows[0], /^ +1 +3 +[\d.]+ +~?100% {2}perfect one\.js$/);
  assert.match(rows[1], /^ +2 +2 +[\d.]+ +~?\d\d?% {2}leftmost\.js$/);
  assert.match(rows[2], /^ +3 +[01] +0 +- {2}crashes\.js \(withdrawn\)$/);
  assert.match(stderr, /I see .*DROPFOUR_TOKEN/);
  assert.doesNotMatch(stderr, /DROPFOUR_APP_KEY|\bSEED\b/);
});

test("the program as it comes accepts a challenge, and plays it to the end", { timeout }, async (t) => {
  const player = randomUUID();
  const { token } = await call(`/v1/players/${player}/tokens`, {});
  let game = await call("/v1/games", { red: { player: "teacher" }, yellow: { open: true, player } });
  const program = spawn(process.execPath, ["player.js"], { env: { DROPFOUR_URL, DROPFOUR_TOKEN: token } });
  t.after(() => program.kill());

  while (!game.finishedAt) {
    game = await (game.turn === "red"
      ? call(`/v1/games/${game.id}/moves`, { player: "teacher", column: game.legalMoves[0] })
      : call(`/v1/games/${game.id}?after=${game.version}&wait=25`));
    assert(game.id, game.detail);
  }

  assert.match(game.endReason, /^(four-in-a-row|board-full)$/);
});

test("a mistake in the command is told with its cause", async () => {
  const program = submit("one.js", "return 4;");
  for (const [files, settings, stderr] of [
    [[program], {}, /two programs or more/],
    [[program, "missing.js"], {}, /no file missing\.js/],
    [[program, program], { SEED: "soon" }, /SEED must be/],
    [[program, program], { DROPFOUR_APP_KEY: "" }, /Set DROPFOUR_APP_KEY/],
    [[program, program], { DROPFOUR_APP_KEY: "not-the-key-of-any-app" }, /answered 401/],
  ]) {
    await assert.rejects(run(files, settings), { code: 1, stderr });
  }
});
