// The empty board, in the size of the game on show.

import { shownBoard } from "../game/facts.js";
import { byId, setAttributes } from "./dom.js";
import { centre, HOLE_RADIUS, upTo } from "./geometry.js";

/** Width over height. A board that is taller than this is made narrower, so that its buttons stay in view. */
const STANDARD_SHAPE = 740 / 800;

let drawn = "";

export function drawBoard() {
  const { columns, rows } = shownBoard();
  if (drawn === `${columns} ${rows}`) return;
  drawn = `${columns} ${rows}`;
  const [width, height] = [columns * 100, rows * 100];
  const holes = upTo(columns).flatMap((column) => upTo(rows).map((row) => hole(centre({ column, row }))));
  /** @type {(x: number, y: number) => string} */
  const corner = (x, y) => `a32 32 0 0 1 ${32 * x} ${32 * y}`;
  const right = `H${width - 16}${corner(1, 1)}V${height + 34}${corner(-1, 1)}`;
  const left = `H16${corner(-1, -1)}V16${corner(1, -1)}`;

  setAttributes(byId("drawing", SVGElement), { viewBox: `-20 -116 ${width + 40} ${height + 200}` });
  setAttributes(byId("edge", SVGElement), { y: height - 20, width: width + 32 });
  setAttributes(byId("inside", SVGElement), { width, height });
  setAttributes(byId("face", SVGElement), { d: `M16-16${right}${left}z${holes.join("")}` });
  setAttributes(byId("rims", SVGElement), { d: holes.join("") });
  const { style } = byId("board");
  style.setProperty("--columns", String(columns));
  style.setProperty("--fit", String(Math.min(1, (width + 40) / (height + 200) / STANDARD_SHAPE)));
}

/** @param {{x: number, y: number}} centre */
function hole({ x, y }) {
  const half = `a${HOLE_RADIUS} ${HOLE_RADIUS} 0 0 0`;
  return `M${x - HOLE_RADIUS} ${y}${half} ${2 * HOLE_RADIUS} 0${half} ${-2 * HOLE_RADIUS} 0z`;
}
