import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { buildSync } from "esbuild";
import workerd from "workerd";

/** Each gives the command that serves the bot on PORT. */
export const RUNTIMES = {
  workerd() {
    // Bundled as Wrangler does it, and with none of Node's modules.
    buildSync({
      entryPoints: ["src/index.js"],
      outfile: "node_modules/.cache/worker.js",
      bundle: true,
      format: "esm",
      conditions: ["workerd", "worker", "browser"],
    });
    return [workerd.default, "serve", "test/workerd.capnp", `--socket-addr=http=127.0.0.1:${process.env.PORT}`];
  },
  "Node.js": () => [process.execPath, "src/serve.js"],
};

/** Waits until the bot answers, and gives the function that stops it. */
export async function startBot(runtime, settings) {
  const [program, ...options] = RUNTIMES[runtime]();
  const bot = spawn(program, options, { env: { ...process.env, ...settings }, stdio: ["ignore", "ignore", "pipe"] });
  bot.stderr.pipe(process.stderr);
  const ended = once(bot, "exit");
  const kill = () => bot.kill("SIGKILL");
  process.once("exit", kill);
  while (!(await fetch(`http://127.0.0.1:${process.env.PORT}`).catch(() => null))) {
    assert.equal(bot.exitCode ?? bot.signalCode, null, `${runtime} did not start`);
    await setTimeout(50);
  }
  return () => {
    kill();
    return ended;
  };
}
