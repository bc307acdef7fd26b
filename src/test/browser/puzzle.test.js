import { test } from "node:test";
import { call } from "./support/service.js";
import { visit } from "./support/visit.js";

const DAY = "2026-03-01";

/** The date is fixed, so that midnight cannot change the puzzle in the middle of a test. */
async function atPuzzle(t) {
  const ann = await visit(t);
  await ann.page.route(/puzzles\/daily/, (route) => route.fallback({ url: `${route.request().url()}&date=${DAY}` }));
  await ann.press(/^Daily puzzle/);
  return ann;
}

async function daily(difficulty) {
  const puzzle = await call(`GET v1/puzzles/daily?difficulty=${difficulty}&date=${DAY}`);
  return { ...puzzle, solution: await call(`GET v1/puzzles/${puzzle.id}/solution`) };
}

test("the daily puzzle takes back a wrong disc, keeps its place over a reload, and can be solved", async (t) => {
  const { moves, board, winIn, solution } = await daily("medium");
  const ann = await atPuzzle(t);
  await ann.sees("#status", `Win in ${winIn} moves`);
  await ann.play([..."1234567"].find((column) => column !== solution.played[0] && board[0][column - 1] === "."));
  await ann.sees("#hint-text", /Try another column/);
  await ann.seesDiscs(moves.length);

  await ann.play(solution.played[0]);
  await ann.seesDiscs(moves.length + 2);
  await ann.page.reload();
  await ann.seesDiscs(moves.length + 2);
  await ann.play(solution.played.slice(1));
  await ann.sees("#status", "Solved!");
  await ann.counts("#marks .winning >> nth=3", 1);
  await ann.press("Start again");
  await ann.seesDiscs(moves.length);
});

test("another difficulty has its own puzzle, whose solution can be shown", async (t) => {
  const { moves, solution } = await daily("easy");
  const ann = await atPuzzle(t);
  await ann.page.getByLabel("Difficulty").selectOption("Easy");
  await ann.seesDiscs(moves.length);
  await ann.press("Solution");
  await ann.sees("#status", "The solution");
  await ann.sees("#hint-text", solution.text);
  await ann.seesDiscs(solution.moves.length);
  await ann.choose("Medium");
  await ann.seesDiscs(0);
});
