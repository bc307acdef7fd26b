// Retakes the README's picture from a running service: npm run screenshot

import { fileURLToPath } from "node:url";
import { launch, SERVICE } from "./support/chromium.js";
import { Visitor } from "./support/visitor.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1100, height: 780 }, reducedMotion: "reduce" });
const visitor = new Visitor(page);
await page.goto(SERVICE);
await visitor.choose("Perfect");
for (const [turn, column] of [..."44435"].entries()) {
  await visitor.play(column);
  await visitor.seesDiscs(2 * turn + 2);
}
await page.getByRole("switch", { name: "Analysis" }).click();
await visitor.counts(".chip.best:not(.best ~ .best)", 1);
await page.mouse.move(0, 0);
await page.screenshot({ path: fileURLToPath(new URL("../../../docs/images/page.png", import.meta.url)) });
await browser.close();
