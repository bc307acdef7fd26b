import assert from "node:assert/strict";
import { test } from "node:test";
import { SERVICE } from "./support/chromium.js";
import { atOneScreen, visit } from "./support/visit.js";
import { eventually } from "./support/visitor.js";

const DRAWN_GAME = "355175742251453333716356142221621746646747";

test("a game by mouse ends with the whole line of five lit", async (t) => {
  const ann = await atOneScreen(t, "112244553");
  await ann.sees("#status", "Red wins!");
  await ann.counts("#marks .winning", 5);
  await ann.counts("#marks .last", 1);
  await ann.counts("#columns [aria-disabled=true]", 7);
  await ann.sees("#red-wins", "1");
});

test("a game by keyboard uses Tab, the arrows, Enter and the digits", async (t) => {
  const ann = await atOneScreen(t);
  const { keyboard } = ann.page;
  await ann.button("Dark mode").focus();
  await keyboard.press("Tab");
  const turns = [["Enter"], ["ArrowRight", "Enter"], ["ArrowLeft", "Space"], ["End", "Enter"], ["4"], ["1"], ["4"]];
  for (const [played, keys] of turns.entries()) {
    await ann.counts("#columns.ready", 1);
    for (const key of keys) await keyboard.press(key);
    await ann.seesDiscs(played + 1);
  }
  await ann.sees("#status", "Red wins!");
  assert.equal((await ann.stored("local")).moves, "4547414");
});

test("a full column is disabled and costs no turn", async (t) => {
  const ann = await atOneScreen(t, "111111");
  await ann.counts("#columns.ready", 1);
  assert.equal(await ann.column(1).isDisabled(), true);
  await ann.page.keyboard.press("1");
  await ann.play("2");
  await eventually(async () => assert.equal((await ann.stored("local")).moves, "1111112"));
});

test("a draw says that the board is full", async (t) => {
  const ann = await atOneScreen(t, DRAWN_GAME);
  await ann.sees("#status", "A draw: the board is full");
  await ann.sees("#draws", "1 draw");
});

test("each level replies, and undo takes back the move with its reply", async (t) => {
  const ann = await visit(t);
  for (const level of ["Easy", "Medium", "Hard", "Perfect"]) {
    await ann.choose(level);
    assert.equal(await ann.button("Undo").isDisabled(), true);
    await ann.play("4");
    await ann.seesDiscs(2);
    await ann.press("Undo");
    await ann.seesDiscs(0);
    assert.equal((await ann.stored(level.toLowerCase())).yellow.computer, level.toLowerCase());
  }
});

test("undo at one screen reopens a won game and takes back its point", async (t) => {
  const ann = await atOneScreen(t, "1212121");
  await ann.sees("#red-wins", "1");
  await ann.press("Undo");
  await ann.seesDiscs(6);
  await ann.sees("#status", "Red to move");
  await ann.sees("#red-wins", "0");
});

test("a new game switches who starts", async (t) => {
  const ann = await visit(t);
  await ann.press("New game");
  await ann.counts("#discs [data-color=yellow]", 1);
  await ann.press("New game");
  await ann.seesDiscs(0);
  await ann.sees("#status", "Your move");
});

test("a game outlives a reload and a visit to another opponent", async (t) => {
  const ann = await atOneScreen(t, "445");
  await ann.choose("Easy");
  await ann.seesDiscs(0);
  await ann.choose("Two players");
  await ann.page.reload();
  await ann.sees("#status", "Yellow to move");
  await ann.play("3");
  await eventually(async () => assert.equal((await ann.stored("local")).moves, "4453"));
});

test("a level's record is kept, even when the service has erased the game", async (t) => {
  const ann = await visit(t);
  const { id, token } = await ann.table("medium");
  const headers = { Authorization: `Bearer ${token}` };
  await fetch(new URL(`v1/games/${id}/resign`, SERVICE), { method: "POST", headers });
  await ann.page.reload();
  await ann.sees("#medium-record", "1 lost");
  await ann.sees("#easy-record", "Computer");

  await fetch(new URL(`v1/games/${id}`, SERVICE), { method: "DELETE", headers });
  await ann.page.reload();
  await ann.sees("#status", "Your move");
  await ann.sees("#medium-record", "1 lost");
});
