import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const SERVICE = process.env.DROPFOUR_URL ?? "http://127.0.0.1:8080/";

export function launch() {
  const found = execFileSync("sh", ["-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: found.trim(), args: ["--disable-gpu", "--disable-quic"] });
}
