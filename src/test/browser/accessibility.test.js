import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { tour } from "./support/tour.js";
import { atOneScreen, visit } from "./support/visit.js";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/** The board's columns share its width, and a link in a sentence is as high as its line. */
const TARGETS = ":is(button, input, select, summary, a):not(#columns *, p > a)";

async function audit({ page }, screen) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${screen}: ${id}: ${node.target}`));
  assert.deepEqual(found, []);
  const overflow = (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  assert.ok(overflow <= 0, `${screen} is ${overflow}px wider than the screen`);
  const small = await page
    .locator(TARGETS)
    .evaluateAll((targets) =>
      targets
        .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    );
  assert.deepEqual(small, [], `${screen} has targets under 44px`);
}

for (const [device, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", ...PHONE },
})) {
  test(`on ${device}, every screen passes axe, fits, and has targets of 44px`, (t) => tour(t, options, audit));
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
