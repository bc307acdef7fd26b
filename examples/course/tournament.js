// Runs the programs that are named through a tournament, and prints the standings with each one's accuracy.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ player: string, name: string }} Entrant its name is the file of its program */

const { DROPFOUR_APP_KEY, SEED } = process.env;
/** The programs are given no keys, and no seed from which to work out the openings. */
const inherited = Object.entries(process.env).filter(([name]) => !/^(DROPFOUR_|QUARKUS_|SEED$)/.test(name));
const url = (process.env.DROPFOUR_URL || "http://localhost:8080").replace(/\/$/, "");

/** A progress report covers 50 games, which each of 26 entrants plays in a round robin. */
const [MOST_REVIEWED, MOST_FOR_ROUND_ROBIN] = [50, 26];
const TRIES = 5;

/** @type {Record<string, string>} Any other file is run as it is. */
const INTERPRETERS = { ".js": process.execPath, ".mjs": process.execPath, ".py": "python3" };

/** @type {(path: string, body?: object) => Promise<any>} */
async function call(path, body) {
  const headers = {
    Authorization: `Bearer ${DROPFOUR_APP_KEY}`,
    "Content-Type": "application/json",
    ...(body && { "Idempotency-Key": randomUUID() }),
  };
  for (let tries = 1; ; tries++) {
    const reply = await fetch(url + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }).catch(
      () => quit(`Dropfour does not answer at ${url}. Start it, or set DROPFOUR_URL.`),
    );
    const text = await reply.text();
    if (reply.ok) return JSON.parse(text);
    const wait = Number(reply.headers.get("Retry-After"));
    if (!wait || tries === TRIES) throw new Error(`Dropfour answered ${reply.status}: ${text}`);
    await sleep(1000 * wait);
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
function quit(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Starts an entrant's program with a token of its own, and gives the function that stops it.
 * @type {(entrant: Entrant, tournament: string) => Promise<() => void>}
 */
async function launch({ player, name }, tournament) {
  const { token } = await call(`/v1/players/${player}/tokens`, { name });
  const [command, ...args] = [INTERPRETERS[extname(name)] ?? [], resolve(name)].flat();
  const env = { ...Object.fromEntries(inherited), DROPFOUR_URL: url, DROPFOUR_TOKEN: token };
  // What it prints goes to standard error, so that the standings can be saved alone.
  const program = spawn(command, args, { env, stdio: ["ignore", process.stderr, process.stderr] });
  program.on("error", (error) => console.error(`${name} did not start: ${error.message}`));
  program.on("close", () => {
    if (!program.killed) call(`/v1/tournaments/${tournament}/withdraw`, { player }).catch(console.error);
  });
  const stop = () => void program.kill("SIGKILL");
  process.on("exit", stop);
  return stop;
}

/** @param {string} player */
async function accuracyOf(player) {
  const { accuracy, exact } = await call(`/v1/players/${player}/progress?games=${MOST_REVIEWED}&timeLimitMs=10000`);
  return accuracy === undefined ? "-" : `${exact ? "" : "~"}${accuracy}%`;
}

const files = process.argv.slice(2);
if (!DROPFOUR_APP_KEY) quit("Set DROPFOUR_APP_KEY to one of the service's app keys.");
if (SEED && !/^\d+$/.test(SEED)) quit("SEED must be a whole number.");
if (files.length < 2) quit("Name two programs or more, as in: node tournament.js ann.js bob.py");
for (const file of files) if (!existsSync(file)) quit(`There is no file ${file}.`);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
process.setMaxListeners(files.length + 10);

// Each run has new players, so that an accuracy is that of this tournament alone.
const entrants = files.map((name) => ({ player: `course-${randomUUID()}`, name }));
const { id } = await call("/v1/tournaments", {
  format: files.length <= MOST_FOR_ROUND_ROBIN ? "round-robin" : "swiss",
  clock: { initialSeconds: 60, incrementSeconds: 1 },
  pauseSeconds: 0,
  seed: SEED ? Number(SEED) : undefined,
  players: entrants,
}).catch((error) => quit(error.message));

// The start comes first: a program that ends before it would leave the list, and not show as withdrawn.
let tournament = await call(`/v1/tournaments/${id}/start`, {});
const stops = [];
for (const entrant of entrants) stops.push(await launch(entrant, id));
while (tournament.status === "running") {
  tournament = await call(`/v1/tournaments/${id}?after=${tournament.version}&wait=25`);
}
for (const stop of stops) stop();

console.log(`Tournament ${id} is ${tournament.status}.\nRank Points Games Accuracy  Program`);
const { standings } = await call(`/v1/tournaments/${id}/standings`);
for (const { rank, points, gamePoints, player, name, withdrawn } of standings) {
  const figures = [`${rank}`.padStart(4), `${points}`.padStart(6), `${gamePoints}`.padStart(5)];
  console.log(...figures, (await accuracyOf(player)).padStart(8), ` ${name}${withdrawn ? " (withdrawn)" : ""}`);
}
