// Retakes the README's picture from a running service: npm run screenshot

import { fileURLToPath } from "node:url";
import { launch } from "./support/chromium.js";
import { SERVICE } from "./support/service.js";
import { Visitor } from "./support/visitor.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1140, height: 800 }, reducedMotion: "reduce" });
const visitor = new Visitor(page);
await page.goto(SERVICE);
await visitor.choose("Hard");
await page.getByRole("switch", { name: "Analysis" }).click();
for (let turn = 1; turn <= 8; turn++) {
  await page.locator("#columns button:has(.best)").first().click();
  await visitor.seesDiscs(2 * turn);
}
await visitor.press("Hint");
await visitor.counts(".advised", 1);
await page.locator(".chip").first().waitFor();
await page.mouse.move(0, 0);
await page.evaluate(() => scrollTo(0, 0));
await page.screenshot({ path: fileURLToPath(new URL("../../../docs/images/page.png", import.meta.url)) });
await browser.close();
