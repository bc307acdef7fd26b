import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @param {string} command A name on PATH, or a path. */
export const locate = (command) => execFileSync("sh", ["-c", 'command -v "$0"', command], { encoding: "utf8" }).trim();

export function launch() {
  const executablePath = locate(process.env.CHROMIUM ?? "chromium-headless-shell");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
