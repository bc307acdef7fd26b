import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVICE } from "./chromium.js";

const PATIENCE_MS = 20_000;

/** Repeats a check until it passes, and fails with its last error if it never does. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}

/** A person at the page. */
export class Visitor {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  press(name) {
    return this.button(name).click();
  }

  column(number) {
    return this.button(`Column ${number},`);
  }

  /** Clicks each column, once it can be played. */
  async play(columns) {
    for (const number of columns) await this.column(number).click();
  }

  /** Picks an opponent and waits for that game. */
  async choose(opponent) {
    await this.press(new RegExp(`^${opponent}`));
    await this.sees("#status", /move/);
  }

  /** Makes a game with an open seat, and gives its link. */
  async invite(name) {
    await this.press(/^A friend/);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Get a link");
    await this.sees("#status", /Waiting/);
    return this.page.getByLabel("Send this link").inputValue();
  }

  async join(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join the game");
    await this.sees("#status", /move/);
  }

  /** The text as it reads, without the marks that isolate a name's direction. */
  async text(selector) {
    return (await this.page.locator(selector).innerText()).replace(/[\u2068\u2069]/g, "");
  }

  sees(selector, expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => compare(await this.text(selector), expected));
  }

  counts(selector, expected) {
    return eventually(async () => assert.equal(await this.page.locator(selector).count(), expected, selector));
  }

  seesDiscs(count) {
    return this.counts("#discs .disc", count);
  }

  table(opponent) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `dropfour.table.${opponent}`);
  }

  /** The game as the service has it. */
  async stored(opponent) {
    const { id } = await this.table(opponent);
    return (await fetch(new URL(`v1/games/${id}`, SERVICE))).json();
  }
}
