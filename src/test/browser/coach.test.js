import assert from "node:assert/strict";
import { test } from "node:test";
import { call } from "./support/service.js";
import { atOneScreen } from "./support/visit.js";

test("a hint gives its sentence and marks its cell until the next move", async (t) => {
  const ann = await atOneScreen(t, "121212");
  await ann.press("Hint");
  await ann.sees("#hint-text", /column 1\b.*win/i);
  await ann.counts(".advised[cx='50'][cy='250']", 1);
  await ann.play("7");
  await ann.sees("#hint-text", "");
  await ann.counts(".advised", 0);
});

test("a hint calls the discs by the colours on show", async (t) => {
  const ann = await atOneScreen(t, "414171");
  await ann.page.getByLabel("Yellow and blue").check();
  await ann.press("Hint");
  await ann.sees("#hint-text", /Blue's/);
  await ann.counts("#discs [data-color=blue][x='50']", 3);
});

test("analysis shows each column's outcome and the moves to the end", async (t) => {
  const ann = await atOneScreen(t, "121212");
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.counts(".chip", 7);
  assert.match(await ann.column(1).getAttribute("aria-label"), /^Column 1, win in 1, best,/);
  await ann.sees("#columns button:nth-child(7) .chip", /Loss\s+in 2/);
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.counts(".chip", 0);
});

test("what the service did not prove is not shown as fact", async (t) => {
  const ann = await atOneScreen(t);
  const json = { turn: "red", exact: false, columns: [{ column: 4 }], threats: [] };
  await ann.page.route(/position\/analysis/, (route) => route.fulfill({ json }));
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.sees(".chip", "?");
  await ann.sees("#legend", /not proven/);
});

test("the review steps through a game and marks its turning point", async (t) => {
  // Yellow could have won with column 5 on move 10.
  const ann = await atOneScreen(t, "12233434464");
  await ann.counts("#chart .turning", 1);
  await ann.counts("#chart :is(.bar, .level, .unknown)", 11);
  await ann.press("Turning point");
  await ann.sees("#verdict", /^Move 10, the turning point. Yellow played column 6: a blunder.* Column 5 was better/);
  await ann.seesDiscs(10);
  await ann.counts("#marks .winning", 0);
  await ann.press("Previous move");
  await ann.seesDiscs(9);
  await ann.page.getByRole("slider").press("End");
  await ann.counts("#marks .winning", 4);
});

test("a review that fails can be tried again", async (t) => {
  const ann = await atOneScreen(t, "121212");
  await ann.page.route(/\/review$/, (route) => route.abort());
  await ann.play("1");
  await ann.sees("#verdict", "The review could not be fetched.");
  await ann.sees("#trouble", "");
  await ann.page.unroute(/\/review$/);
  await ann.press("Retry");
  await ann.counts("#chart :is(.bar, .level, .unknown)", 7);
});

test("the review's arrows stay put on a phone with analysis on", async (t) => {
  const ann = await atOneScreen(t, "1212121", { viewport: { width: 360, height: 740 } });
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.counts("#chart .cursor", 1);
  await ann.page.evaluate(() => {
    const note = () =>
      window.tops.add(Math.round(document.getElementById("back").getBoundingClientRect().top + scrollY));
    window.tops = new Set();
    note();
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  for (const discs of [6, 5, 4]) {
    await ann.press("Previous move");
    await ann.seesDiscs(discs);
    await ann.sees("#legend", /How each column ends/);
  }
  assert.equal(await ann.page.evaluate(() => window.tops.size), 1);
});

test("a finished game's replay can be seen and its link copied", async (t) => {
  const ann = await atOneScreen(t, "1212121", { permissions: ["clipboard-read", "clipboard-write"] });
  await ann.page.getByLabel("Colour-blind").check();
  await ann.press("Share replay");
  await ann.page.locator("#replay-picture").evaluate((picture) => picture.decode());
  await ann.press("Copy link");
  await ann.sees("#copy-replay", "Copied");
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /replay\.gif\?moves=1212121.*theme=colorblind/);
  assert.equal((await fetch(link)).headers.get("Content-Type"), "image/gif");
});

test("an analysis that fails is tried again", async (t) => {
  const ann = await atOneScreen(t, "121212");
  await ann.page.route(/position\/analysis/, (route) => route.abort());
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.sees("#legend", /could not be fetched/);
  await ann.page.unroute(/position\/analysis/);
  await ann.counts(".chip", 7);
});

test("a game that Blue starts and wins is not shared as a win for Yellow", async (t) => {
  const ann = await atOneScreen(t);
  await ann.page.getByLabel("Yellow and blue").check();
  await ann.press("New game");
  await ann.sees("#status", "Blue to move");
  await ann.play("1212121");
  await ann.sees("#status", "Blue wins!");
  await ann.press("Share replay");
  await ann.sees("#replay-note", /Blue’s discs are red/);
  const { search, searchParams } = new URL(await ann.page.locator("#replay-picture").evaluate(({ src }) => src));
  assert.equal(searchParams.get("theme"), "classic");
  searchParams.delete("theme");
  assert.equal((await call(`GET v1/position?${searchParams}`)).winner, "red", search);
});
