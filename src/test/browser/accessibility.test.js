import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { atOneScreen, visit } from "./support/visit.js";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

async function audit({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  assert.deepEqual(found, []);
  const overflow = (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  assert.ok(overflow <= 0, `the page is ${overflow}px wider than the screen`);
}

for (const [screen, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", ...PHONE },
})) {
  test(`axe finds nothing on ${screen}, in play, in review or in an invitation`, async (t) => {
    const ann = await atOneScreen(t, "121212", options);
    await ann.page.getByRole("switch", { name: "Analysis" }).click();
    await ann.counts(".chip", 7);
    await ann.press("Hint");
    await ann.counts(".advised", 1);
    for (const theme of await ann.page.getByRole("radio").all()) {
      await theme.check();
      await audit(ann);
    }
    await ann.play("72");
    await ann.press("Previous move");
    await ann.sees("#verdict", /^Move 7/);
    await audit(ann);
    await ann.press(/^A friend/);
    await audit(ann);
    await ann.press("Get a link");
    await ann.sees("#status", /Waiting/);
    await audit(ann);
  });
}

test("a tap's move and the reply are announced to a screen reader", async (t) => {
  const ann = await visit(t, PHONE);
  await ann.column(4).tap();
  await ann.sees("[role=log]", /You played column 4, row 1\.\s+Medium played column \d, row \d\.\s+Your move$/);
});

test("discs fall, unless the system asks for less motion", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const ann = await atOneScreen(t, "", { reducedMotion });
    const moving = await ann.column(4).evaluate(async (column) => {
      column.click();
      await Promise.resolve();
      return document.querySelector("#discs .disc").getAnimations().length > 0;
    });
    assert.equal(moving, reducedMotion !== "reduce");
  }
});

test("the theme and dark mode outlive a reload", async (t) => {
  const ann = await visit(t, { colorScheme: "light" });
  await ann.page.getByLabel("Colour-blind").check();
  await ann.press("Dark mode");
  await ann.page.reload();
  await ann.counts("html[data-theme=colorblind][data-scheme=dark]", 1);
});
