// Who was winning after each move: a bar up for the red seat, down for the yellow, taller for a quicker win.

import { shownBoard } from "../game/facts.js";
import { svg } from "./dom.js";
import { colorOf } from "./words.js";

/** @import { Review, ReviewedMove } from "../api/types.js" */

const WIDTH = 360;
const SHORTEST = 12;
const TALLEST = 40;

/**
 * @param {Review} review
 * @param {number} step
 */
export function chart({ moves, turningPoint }, step) {
  const pitch = WIDTH / (moves.length + 1);
  /** @param {number} number */
  const x = (number) => (number + 0.5) * pitch;
  const shapes = [
    svg("rect", { class: "cursor", x: step * pitch, y: -46, width: pitch, height: 92, rx: 4 }),
    svg("path", { class: "axis", d: `M0 0H${WIDTH}` }),
    ...moves.map((move) => bar(move, x(move.number), Math.min(14, pitch * 0.68))),
  ];
  if (turningPoint) shapes.push(svg("path", { class: "turning", d: `M${x(turningPoint)} 46V-48l-5-8h10l-5 8` }));
  return shapes;
}

/**
 * @param {ReviewedMove} move
 * @param {number} x
 * @param {number} width
 */
function bar({ seat, score }, x, width) {
  if (!score) return svg("circle", { class: score === 0 ? "level" : "unknown", cx: x, r: 2.5 });
  const leader = score > 0 === (seat === "red") ? "red" : "yellow";
  const { columns, rows, connect } = shownBoard();
  const quickestWin = 1 + Math.floor((columns * rows - (2 * connect - 1)) / 2);
  const height = SHORTEST + ((TALLEST - SHORTEST) * Math.abs(score)) / quickestWin;
  const y = leader === "red" ? -height - 2 : 2;
  return svg("rect", { class: "bar", "data-color": colorOf(leader), x: x - width / 2, y, width, height, rx: 2.5 });
}
