import assert from "node:assert/strict";
import { test } from "node:test";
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
