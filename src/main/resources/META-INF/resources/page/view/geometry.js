// Where things are in the board's SVG. A cell is 100 units wide, and the top left cell starts at 0,0.

import { shownBoard } from "../game/facts.js";

/** @import { Cell } from "../api/types.js" */

export const HOLE_RADIUS = 40;

/** The centre of a disc held above the board. */
export const HELD_Y = -66;

/** @param {Cell} cell */
export function centre({ column, row }) {
  return { x: column * 100 - 50, y: (shownBoard().rows - row) * 100 + 50 };
}

/** @type {(count: number) => number[]} From 1. */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
