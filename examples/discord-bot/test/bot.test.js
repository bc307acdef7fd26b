// Runs the bot, in workerd and in Node.js, between a stand-in for Discord and the real service, which sends its webhooks to PORT.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, afterEach, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { Webhook } from "standardwebhooks";
import { callDropfour } from "../src/dropfour.js";
import { within } from "../src/env.js";
import { Discord } from "./discord.js";
import { RUNTIMES, startBot } from "./runtimes.js";

const { env } = process;
for (const name of ["DROPFOUR_URL", "DROPFOUR_APP_KEY", "DROPFOUR_WEBHOOK_SECRET", "PORT"]) {
  assert(env[name], `Set ${name}, as .ci/examples does.`);
}

const bot = `http://127.0.0.1:${env.PORT}`;
const discord = new Discord();
Object.assign(env, { HOST: "127.0.0.1" }, await discord.start(`${bot}/discord`));
const { stdout: installLink } = await promisify(execFile)(process.execPath, ["src/register.js"]);
discord.permissions = BigInt(URL.parse(installLink)?.searchParams.get("permissions") ?? 0);

const [ann, bob, eve] = ["ann", "bob", "eve"].map((username) => ({ id: discord.newId(), username }));
const labels = ({ buttons }) => buttons.flatMap(({ label, disabled }) => (disabled ? [] : label)).join(" ");
const api = (route) => callDropfour(within(30, env), route);
const gameIn = async (guild) => (await api(`GET /v1/games?label=discord/${guild}`)).games[0];
const repliesTo = (board) => discord.messages.filter((message) => message.message_reference?.message_id === board.id);
const fetched = async (link) =>
  Buffer.from(await (await fetch(env.DROPFOUR_URL + link)).arrayBuffer()).toString("latin1");

/** Ann challenges Bob, who accepts. Either may be first. */
async function challenge(options) {
  const guild = discord.newId();
  const board = await discord.command(guild, ann, "challenge", { opponent: bob.id, ...options });
  await discord.press(board, bob, "Accept");
  const [first, second] = board.content.endsWith(`<@${ann.id}> to move.`) ? [ann, bob] : [bob, ann];
  return { guild, board, first, second };
}

/** A game against the computer, once the bot has told the service where its board is. */
async function playIn(channel) {
  const board = await discord.command(channel, ann, "play");
  while (!(await gameIn(channel)).metadata?.message) await setTimeout(20);
  return { board, game: await gameIn(channel) };
}

function deliver(type, data, secret = env.DROPFOUR_WEBHOOK_SECRET) {
  const body = JSON.stringify({ type, data });
  const now = new Date();
  const headers = {
    "webhook-id": "again",
    "webhook-timestamp": String(Math.floor(now / 1000)),
    "webhook-signature": new Webhook(secret).sign("again", now, body),
  };
  return fetch(`${bot}/dropfour`, { method: "POST", headers, body });
}

test("the commands are only for servers that have installed the bot", () => {
  assert.equal(discord.commands.length, 5);
  for (const { contexts, integration_types } of discord.commands)
    assert.deepEqual([contexts, integration_types], [[0], [0]]);
});

for (const runtime of Object.keys(RUNTIMES)) describe(`in ${runtime}`, { timeout: 180_000 }, () => testsIn(runtime));

function testsIn(runtime) {
  let stop;
  before(async () => {
    stop = await startBot(runtime);
  });
  after(() => stop());
  afterEach(() => assert.deepEqual(discord.faults.splice(0), []));

  test("each handler takes only what its sender has signed", async () => {
    assert.deepEqual(await (await discord.post({ type: 1 })).json(), { type: 1 });
    assert.equal((await discord.post({ type: 1 }, (body) => `${body} `)).status, 401);
    assert.equal((await fetch(`${bot}/discord`, { method: "POST", body: '{"type": 1}' })).status, 401);

    assert.equal((await deliver("ping", {})).status, 204);
    assert.equal((await deliver("ping", {}, `whsec_${btoa("somebody else's secret, as long")}`)).status, 401);
  });

  test("/play posts a picture with buttons, gives a private hint, and the computer answers in the same message", async () => {
    const guild = discord.newId();
    const board = await discord.command(guild, ann, "play", { level: "easy" });
    assert.equal(board.content, `🔴 <@${ann.id}> v 🟡 Computer (easy)\n🔴 <@${ann.id}> to move.`);
    assert.equal(labels(board), "1 2 3 4 5 6 7 Hint Resign");
    assert.deepEqual(board.allowed_mentions, { users: [] });
    assert.match(await discord.press(board, ann, "Hint"), /^Play column 4/);

    await discord.press(board, ann, "3");

    const game = await gameIn(guild);
    assert.match(game.moves, /^3\d$/);
    assert.equal(board.picture, await fetched(game.imageUrl));
  });

  test("a rated challenge ends with its replay, and counts on that server's leaderboard", async () => {
    const { guild, board, first, second } = await challenge();
    await discord.until(() => discord.messages.find(({ allowed_mentions }) => allowed_mentions?.users[0] === bob.id));
    assert.equal(labels(board), "1 2 3 4 5 6 7 Resign");

    for (const [i, column] of [..."1212121"].entries()) await discord.press(board, i % 2 ? second : first, column);

    assert.match(board.content, new RegExp(`<@${first.id}> \\(1500 \\+\\d+\\).*<@${first.id}> wins!$`, "s"));
    assert.equal(board.picture, await fetched((await gameIn(guild)).replayUrl));
    assert.deepEqual(board.buttons, []);
    const lines = (await discord.command(guild, eve, "leaderboard")).content.split("\n");
    assert.match(lines[0], new RegExp(`^\\*\\*1\\.\\*\\* <@${first.id}> 1[5-9]\\d\\d\\? after 1 game$`));
    assert.equal((await discord.command(guild, second, "rank")).content, lines[1]);
    assert.match((await discord.command(guild, eve, "rank")).content, /to get a rating/);
    assert.match((await discord.command(discord.newId(), eve, "leaderboard")).content, /^Nobody/);
  });

  test("a press that cannot count is explained in private, and changes nothing", async () => {
    const { guild, board, second } = await challenge({ rated: false });
    const { edits } = board;
    assert.equal(await discord.press(board, second, "2"), "It is not your turn.");
    assert.match(await discord.press(board, eve, "Resign"), /not in this game/);
    assert.equal(board.edits, edits);
    assert.equal((await gameIn(guild)).moves, "");
  });

  test("a double click drops one disc", async () => {
    const guild = discord.newId();
    const board = await discord.command(guild, ann, "play");
    await Promise.all([discord.press(board, ann, "4"), discord.press(board, ann, "4")]);
    await discord.until(() =>
      discord.messages.find(({ channel_id, content }) => channel_id === guild && content === "The game has moved on."),
    );
    assert.match((await gameIn(guild)).moves, /^4\d$/);
  });

  test("an edit that meets a 429 is made after the wait", async () => {
    const { board, first, second } = await challenge();
    const { limited } = discord;
    await discord.press(board, first, "4", { limited: true });
    assert.equal(discord.limited, limited + 1);
    assert.ok(board.content.endsWith(`<@${second.id}> to move.`));
  });

  test("a webhook that gives a 404 is not used again, and the next press shows the game", async () => {
    const { board } = await playIn(discord.newId());
    await discord.press(board, ann, "4", { lost: true });
    await discord.press(board, ann, "4");
    await discord.until(() =>
      discord.messages.find(
        ({ channel_id, content }) => channel_id === board.channel_id && content === "The game has moved on.",
      ),
    );
  });

  test("the permissions of the install link let a reminder into a thread", async () => {
    const thread = discord.newId();
    discord.threads.add(thread);
    const { board, game } = await playIn(thread);
    assert.equal((await deliver("game.reminder", game)).status, 204);
    assert.match(repliesTo(board)[0].content, /your move/);
  });

  test("a time-out in an archived thread is dropped, and not asked for again", async () => {
    const thread = discord.newId();
    const { game } = await playIn(thread);
    discord.archived.add(thread);
    assert.equal((await deliver("game.ended", { ...game, endReason: "timeout" })).status, 204);
  });

  test("the daily puzzle is private, takes a wrong disc back, and can be solved", async () => {
    const board = await discord.command(discord.newId(), ann, "puzzle");
    const id = board.buttons[0].custom_id.split(":")[1];
    const solution = await api(`GET /v1/puzzles/${id}/solution`);
    assert.equal(board.flags, 64);

    const wrong = board.buttons.find(({ label, disabled }) => !disabled && label !== solution.played[0]);
    for (const column of wrong.label + solution.played) await discord.press(board, ann, column);

    assert.equal(board.picture, await fetched(`/v1/position/board.png?moves=${solution.moves}`));
    assert.deepEqual(board.buttons, []);
  });

  test("the service's webhooks bring a reminder and a time-out, and a lapsed challenge is not announced", async () => {
    await stop();
    stop = await startBot(runtime, { TURN_SECONDS: "6" });
    const lapsed = await discord.command(discord.newId(), eve, "challenge");
    const guild = discord.newId();
    const board = await discord.command(guild, ann, "play");
    await discord.press(board, ann, "4");
    const before = await gameIn(guild);
    discord.expireTokens();

    const reminder = await discord.until(() => repliesTo(board).find(({ content }) => content.includes("your move")));
    assert.deepEqual(reminder.allowed_mentions, { users: [ann.id] });
    const news = await discord.until(() => repliesTo(board).find(({ content }) => content.startsWith("⏰")));
    assert.equal(news.content, `⏰ 🔴 <@${ann.id}> ran out of time. 🟡 Computer (medium) wins!`);
    assert.ok(board.picture.startsWith("GIF89a"));

    const posted = repliesTo(board).length;
    assert.equal((await deliver("game.ended", await gameIn(guild))).status, 204);
    assert.equal((await deliver("game.reminder", { ...before, version: 99 })).status, 204);
    assert.equal(repliesTo(board).length, posted, "A repeated or late delivery posts nothing");

    await discord.until(() => lapsed.content.endsWith("Nobody accepted."));
    assert.deepEqual(repliesTo(lapsed), []);
  });
}
