// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { locate } from "./support/chromium.js";
import { visit } from "./support/visit.js";
import { eventually } from "./support/visitor.js";

const PATIENCE_MS = 90_000;

test("a friend in Firefox joins by link, wins, and gets the review", async (t) => {
  const host = await visit(t);
  const link = await host.invite("Ann");
  const executablePath = locate(process.env.FIREFOX ?? "firefox-esr");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.setDefaultTimeout(PATIENCE_MS);
  const sees = (selector, expected) =>
    eventually(async () => assert.match(await page.$eval(selector, (element) => element.textContent), expected));

  await page.goto(link);
  await page.locator("#greeting[open] #name").fill("Bob");
  await page.locator("#introduce").click();
  for (const column of "1212") {
    await host.play(column);
    await page.locator("#columns button:nth-child(4)[aria-disabled=false]").click();
  }
  await sees("#status", /^You win!$/);
  await host.sees("#status", "Bob wins!");
  await sees("#verdict", /^The game turned on move/);
  assert.equal((await page.$$("#marks .winning")).length, 4);
  assert.deepEqual(faults, []);
});
