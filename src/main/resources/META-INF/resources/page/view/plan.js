// A plan on the board: the two cells of a pair share a letter, and a cross marks a cell to keep out of.

import { shownDiscs } from "../game/facts.js";
import { answerDue, isSameCell, shownPlan } from "../game/plan.js";
import { byId, setChildren, setText, svg } from "./dom.js";
import { centre } from "./geometry.js";
import { recolor } from "./words.js";

/** @import { Cell, Plan } from "../api/types.js" */

export function drawPlan() {
  const plan = shownPlan();
  setChildren(byId("plan", SVGGElement), plan ? marks(plan) : []);
  const key = [
    plan?.pairs.length && "Cells with the same letter are a pair.",
    plan?.avoid.length && "A cross is a cell to avoid.",
  ];
  setText("plan-text", plan ? [recolor(plan.text), ...key.filter(Boolean)].join(" ") : "");
}

/** @param {Plan} plan */
function marks(plan) {
  const discs = shownDiscs();
  const due = answerDue(plan, discs);
  /** @type {(cell: Cell) => boolean} */
  const isEmpty = (cell) => !discs.some((disc) => isSameCell(disc, cell));
  const pairs = plan.pairs.flatMap(({ a, b }, index) => {
    const isLive = (isEmpty(a) && isEmpty(b)) || (due && (isSameCell(due, a) || isSameCell(due, b)));
    return isLive ? [a, b].map((cell) => letter(cell, index)) : [];
  });
  return [...plan.avoid.filter(isEmpty).map(cross), ...pairs];
}

/** @param {Cell} cell */
function cross(cell) {
  const { x, y } = centre(cell);
  return svg("path", { class: "avoid", d: `M${x - 22} ${y - 22}l44 44m0-44l-44 44` });
}

/** @type {(cell: Cell, index: number) => SVGElement} */
function letter(cell, index) {
  const { x, y } = centre(cell);
  const name = String.fromCharCode(index < 26 ? 65 + index : 71 + index);
  return svg("g", { class: "pair" }, svg("circle", { cx: x, cy: y, r: 21 }), svg("text", { x, y }, name));
}
