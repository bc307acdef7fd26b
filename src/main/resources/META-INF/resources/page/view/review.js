// After a game: step through it, with the solver's verdict on each move.

import { isOver } from "../api/games.js";
import { askForReview, stepTo } from "../game/coach.js";
import { finishedReview, shownMoves } from "../game/facts.js";
import { state } from "../game/state.js";
import { chart } from "./chart.js";
import { byId, onEachPress, onPress, setChildren, setEnabled, setText } from "./dom.js";
import { capital, colorOf, nameOf } from "./words.js";

/** @import { Review, ReviewedMove } from "../api/types.js" */

const slider = byId("step", HTMLInputElement);
const orList = new Intl.ListFormat("en-GB", { type: "disjunction" });

slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
onEachPress("back", () => stepTo(shownMoves().length - 1));
onEachPress("forward", () => stepTo(shownMoves().length + 1));
onPress("turning-point", () => stepTo(finishedReview()?.turningPoint ?? 0));
onPress("review-again", askForReview);

export function drawReview() {
  const { game, puzzle } = state;
  const review = finishedReview();
  const failed = state.review === "failed";
  const shown = game && !puzzle && isOver(game) && game.moves !== "";
  byId("review").hidden = !shown;
  if (!shown) return;
  const step = shownMoves().length;
  slider.max = String(game.moves.length);
  slider.value = String(step);
  slider.setAttribute("aria-valuetext", `Move ${step} of ${game.moves.length}`);
  setEnabled(byId("back"), step > 0);
  setEnabled(byId("forward"), step < game.moves.length);
  byId("turning-point").hidden = !review?.turningPoint;
  byId("review-again").hidden = !failed && review?.exact !== false;
  setChildren(byId("chart", SVGSVGElement), review ? chart(review, step) : []);
  setText("above", `${capital(colorOf("red"))} winning`);
  setText("below", `${capital(colorOf("yellow"))} winning`);
  setText(
    "verdict",
    review ? commentary(review) : failed ? "The review could not be fetched." : "Going through the game…",
  );
}

/** @param {Review} review */
function commentary({ moves, turningPoint, exact }) {
  if (state.step === undefined) {
    const unproven = exact ? "" : " Some moves were not proven in time.";
    if (turningPoint) return `The game turned on move ${turningPoint}. Step back to see how.${unproven}`;
    return exact ? "No move changed the outcome. Step back to see each one." : unproven.trim();
  }
  const move = moves[state.step - 1];
  if (!move) return `The empty board.${state.game?.variant ? "" : " With perfect play, whoever starts wins."}`;
  const label = `Move ${move.number}${move.number === turningPoint ? ", the turning point" : ""}`;
  return `${label}. ${nameOf(move.seat)} played column ${move.column}: ${judgement(move)}`;
}

/** @param {ReviewedMove} move */
function judgement({ verdict, score = 0, bestScore = 0, bestColumns = [] }) {
  if (!verdict) return "not proven in time.";
  if (verdict === "best") return "the best move.";
  const better = bestColumns.length ? ` Column ${orList.format(bestColumns.map(String))} was better.` : "";
  if (verdict === "inaccuracy") return `an inaccuracy that ${score > 0 ? "wins later" : "loses sooner"}.${better}`;
  return `a ${verdict} that turns ${outcome(bestScore)} into ${outcome(score)}.${better}`;
}

/** @param {number} score */
function outcome(score) {
  return score > 0 ? "a win" : score < 0 ? "a loss" : "a draw";
}
