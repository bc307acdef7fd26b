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

const MARKUP = "@everyone **[click](https://example.com)**";
const [ann, bob, dan, eve] = Array.from({ length: 4 }, () => ({ id: discord.newId(), global_name: MARKUP }));
const labels = ({ buttons }) => buttons.flatMap(({ label, disabled }) => (disabled ? [] : label)).join(" ");
const api = (route, body) => callDropfour(within(30, env), route, body);
const gameIn = async (guild) => (await api(`GET /v1/games?label=discord/${guild}`)).games[0];
const inChannel = (channel) => discord.messages.filter(({ channel_id }) => channel_id === channel);
const boardsIn = (channel) => inChannel(channel).filter(({ picture }) => picture);
const posted = (channel, start) =>
  discord.until(() => inChannel(channel).find(({ content }) => content?.startsWith(start)));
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

/** Waits until the bot has told the service where the latest game's board is. */
async function remembered(channel) {
  while (!(await gameIn(channel)).metadata?.message) await setTimeout(20);
}

/** A game against the computer. */
async function playIn(channel) {
  const board = await discord.command(channel, ann, "play");
  await remembered(channel);
  return { board, game: await gameIn(channel) };
}

/**
 * A game of Ann's that has its board from the start, so that no test races its clock. The board's interaction has
 * expired, and the metadata is as an earlier release of the bot wrote it.
 */
async function gameOnOldBoard(terms) {
  const { board } = await playIn(discord.newId());
  discord.expireTokens();
  const metadata = { channel: board.channel_id, message: board.id };
  const seats = { red: { player: ann.id }, yellow: { player: bob.id } };
  return { board, game: await api("POST /v1/games", { ...seats, metadata, ...terms }) };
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
  assert.equal(discord.commands.length, 6);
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
  afterEach(() => {
    assert.deepEqual(discord.faults.splice(0), []);
    assert(!discord.messages.some(({ content }) => content?.includes(MARKUP)), "A name was posted as markup");
  });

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

    assert.match(board.content, new RegExp(`<@${first.id}> \\(1500 \\+\\d+\\).*<@${first.id}> wins!\\n`, "s"));
    const { moves, turningPoint } = await api(`GET /v1/games/${(await gameIn(guild)).id}/review`);
    assert.deepEqual([turningPoint, moves[5].cause], [6, "missed-block"]);
    assert.equal(
      board.content.split("\n")[2].replace(/🔴 |🟡 /u, ""),
      `Turning point: move 6, by <@${second.id}>. ${moves[5].text}`,
    );
    assert.equal(board.picture, await fetched((await gameIn(guild)).replayUrl));
    assert.equal(labels(board), "Rematch");
    const lines = (await discord.command(guild, eve, "leaderboard")).content.split("\n");
    assert.match(lines[0], new RegExp(`^\\*\\*1\\.\\*\\* <@${first.id}> 1[5-9]\\d\\d\\? after 1 game$`));
    assert.equal((await discord.command(guild, second, "rank")).content, lines[1]);
    assert.match((await discord.command(guild, eve, "rank")).content, /to get a rating/);
    assert.match((await discord.command(discord.newId(), eve, "leaderboard")).content, /^Nobody/);
  });

  test("a rematch gets one new board, and starts once the other player agrees by either button", async () => {
    for (const agree of [
      (old) => discord.press(old, bob, "Rematch"),
      (_, next) => discord.press(next, bob, "Accept"),
    ]) {
      const { guild, board, first, second } = await challenge({ rated: false });
      await discord.press(board, first, "4");
      await discord.press(board, second, "4");
      await discord.press(board, ann, "Resign");
      assert.match(await discord.press(board, eve, "Rematch"), /not in this game/);

      const link = await discord.press(board, ann, "Rematch");
      const [, next] = boardsIn(guild);
      assert.equal(link, `The rematch is at https://discord.com/channels/${guild}/${guild}/${next.id}`);
      assert.equal(labels(next), "Accept Call off");
      assert(next.allowed_mentions.users.includes(bob.id));
      await agree(board, next);

      assert.deepEqual(boardsIn(guild), [board, next]);
      assert(next.content.endsWith(`<@${second.id}> to move.`));
      assert.equal((await gameIn(guild)).metadata.message, next.id);
      assert.match(board.content, /resigned/);
    }
  });

  test("a rematch against the computer starts at once", async () => {
    const guild = discord.newId();
    const { board } = await playIn(guild);
    await discord.press(board, ann, "4");
    await discord.press(board, ann, "Resign");
    await discord.press(board, ann, "Rematch");

    await discord.press(boardsIn(guild)[1], ann, "4");

    assert.match((await gameIn(guild)).moves, /^\d4\d$/);
  });

  test("/tournament takes entries, and posts each round's boards and the standings", async () => {
    const guild = discord.newId();
    const entry = await discord.command(guild, ann, "tournament", { format: "knockout" });
    assert.equal(entry.content, `🏆 Knockout tournament by <@${ann.id}>\nJoined: nobody yet`);
    assert.equal(await discord.press(entry, ann, "Start"), "A tournament needs two players.");
    for (const user of [ann, bob, bob, dan, eve]) await discord.press(entry, user, "Join");
    await discord.press(entry, dan, "Leave");
    assert(entry.content.endsWith(`Joined: <@${ann.id}> <@${bob.id}> <@${eve.id}>`));
    assert.match(await discord.press(entry, bob, "Start"), /^Only the tournament's host/);

    await discord.press(entry, ann, "Start");

    assert.equal(labels(entry), "Leave Call off");
    assert.equal((await posted(guild, "**Round 1")).content, `**Round 1 of 2**\nBye: <@${ann.id}>`);
    for (const [n, loser] of [bob, bob, ann, ann].entries()) {
      const board = await discord.until(() => boardsIn(guild)[n]);
      assert.deepEqual(board.allowed_mentions.users, [loser.id, eve.id]);
      if (n === 2)
        assert.match((await posted(guild, "**Round 2 of 2")).content, new RegExp(`\\*\\*3.\\*\\* <@${bob.id}> 0$`));
      const movers = board.content.endsWith(`<@${eve.id}> to move.`) ? [eve, loser] : [loser, eve];
      // The hints of a drawn opening cannot end the game, whatever the opening is.
      for (const mover of movers) {
        const { moves, first } = await gameIn(guild);
        await discord.press(
          board,
          mover,
          `${(await api(`GET /v1/position/hint?moves=${moves}&first=${first}`)).column}`,
        );
      }
      await discord.press(board, loser, "Resign");
      await discord.until(() => board.buttons.length === 0);
    }
    const { content } = await posted(guild, "🏆 **Final");
    assert.deepEqual(content.split("\n").slice(1), [
      `**1.** <@${eve.id}> 2`,
      `**2.** <@${ann.id}> 1`,
      `**3.** <@${bob.id}> 0`,
    ]);

    const game = await gameIn(guild);
    const count = inChannel(guild).length;
    assert.equal((await deliver("game.created", game)).status, 204);
    assert.equal(
      (await deliver("tournament.ended", await api(`GET /v1/tournaments/${game.tournamentId}`))).status,
      204,
    );
    assert.equal(inChannel(guild).length, count, "A repeated delivery posts nothing");
  });

  test("a tournament's board shows that a player has left, or that the host has called it off", async () => {
    for (const [user, label, news] of [
      [bob, "Leave", /resigned\. .* wins!/],
      [ann, "Call off", /called off\.$/],
    ]) {
      const guild = discord.newId();
      const entry = await discord.command(guild, ann, "tournament", { games: 1 });
      for (const entrant of [ann, bob]) await discord.press(entry, entrant, "Join");
      await discord.press(entry, ann, "Start");
      const board = await discord.until(() => boardsIn(guild)[0]);
      await remembered(guild);

      await discord.press(entry, user, label);

      await discord.until(() => board.buttons.length === 0);
      assert.match(board.content, news);
    }
  });

  test("the messages of a large tournament fit", async () => {
    const guild = discord.newId();
    const entry = await discord.command(guild, ann, "tournament", { format: "knockout" });
    const route = `/v1/tournaments/${entry.buttons[0].custom_id.split(":")[1]}`;
    for (let n = 0; n < 64; n++) await api(`POST ${route}/join`, { player: `1${discord.newId()}` });
    await discord.press(entry, ann, "Join");
    assert.match(entry.content, / and 40 more$/);

    await discord.press(entry, ann, "Start");
    assert.match((await posted(guild, "**Round 1")).content, / and 38 more$/);
    await deliver("tournament.round", { ...(await api(`GET ${route}`)), round: 2 });

    assert.match((await posted(guild, "**Round 2")).content, /\nand 40 more$/);
    await discord.until(() => boardsIn(guild)[0]);
    await discord.press(entry, ann, "Call off");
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

  test("the daily puzzle is the easy one unless another is chosen", async () => {
    for (const [chosen, difficulty] of [
      [{}, "easy"],
      [{ difficulty: "hard" }, "hard"],
    ]) {
      const { buttons } = await discord.command(discord.newId(), ann, "puzzle", chosen);
      assert.equal((await api(`GET /v1/puzzles/${buttons[0].custom_id.split(":")[1]}`)).difficulty, difficulty);
    }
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

  test("a game has TURN_SECONDS for each move, and a reminder a minute before the end or half way", async () => {
    const terms = async () => {
      const { turnSeconds, remindSeconds } = (await playIn(discord.newId())).game;
      return [turnSeconds, remindSeconds];
    };
    assert.deepEqual(await terms(), [300, 60]);
    await stop();
    stop = await startBot(runtime, { TURN_SECONDS: "100" });
    assert.deepEqual(await terms(), [100, 50]);
  });

  test("the service's webhooks bring a reminder and a time-out, and a lapsed challenge is not announced", async () => {
    const slow = await gameOnOldBoard({ turnSeconds: 600, remindSeconds: 599 });
    const lost = await gameOnOldBoard({ turnSeconds: 1, forfeit: true });
    const lapsed = await gameOnOldBoard({ turnSeconds: 1, yellow: { open: true } });

    const reminder = await discord.until(() => repliesTo(slow.board)[0]);
    assert.match(reminder.content, /your move/);
    assert.deepEqual(reminder.allowed_mentions, { users: [ann.id] });
    const news = await discord.until(() => repliesTo(lost.board)[0]);
    assert.equal(news.content, `⏰ 🔴 <@${ann.id}> ran out of time. 🟡 <@${bob.id}> wins!`);
    assert.equal(labels(lost.board), "Rematch");

    await api(`POST /v1/games/${slow.game.id}/moves`, { player: ann.id, column: 4 });
    assert.equal((await deliver("game.reminder", { ...slow.game, version: 99 })).status, 204);
    assert.equal((await deliver("game.ended", await api(`GET /v1/games/${lost.game.id}`))).status, 204);
    const toAnn = repliesTo(slow.board).filter(({ content }) => content.includes(ann.id));
    assert.deepEqual([toAnn, repliesTo(lost.board)], [[reminder], [news]], "A late or repeated delivery posts nothing");

    await discord.until(() => lapsed.board.content.endsWith("Nobody accepted."));
    assert.deepEqual(repliesTo(lapsed.board), []);
  });
}
