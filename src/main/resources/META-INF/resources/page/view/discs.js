// The discs: they fall behind the board's face, lift out on an undo and spill from the bottom for a new game.

import { isUnsent, shownDiscs } from "../game/facts.js";
import { state } from "../game/state.js";
import { byId, svg } from "./dom.js";
import { centre, HELD_Y } from "./geometry.js";
import { colorOf } from "./words.js";

/** @import { Disc } from "../game/facts.js" */

const FALLING = "cubic-bezier(0.33, 0, 0.67, 0.33)";
const RISING = "cubic-bezier(0.33, 0.67, 0.67, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const layer = byId("discs", SVGGElement);

/** @type {Map<string, SVGElement>} */
const placed = new Map();

export function drawDiscs() {
  const wanted = new Map(shownDiscs().map((disc) => [`${state.game?.id}/${Object.values(disc)}`, disc]));
  for (const [key, element] of placed) {
    if (wanted.has(key)) continue;
    placed.delete(key);
    takeOut(element, key.startsWith(`${state.game?.id}/`) ? -70 : 640);
  }
  const winning = state.game?.moves.length === wanted.size ? state.game.winningCells : undefined;
  const unsent = isUnsent() ? [...wanted.keys()].at(-1) : undefined;
  for (const [key, disc] of wanted) {
    const element = placed.get(key) ?? putIn(disc);
    placed.set(key, element);
    element.dataset.color = colorOf(disc.seat);
    const wins = winning?.some(({ column, row }) => column === disc.column && row === disc.row);
    element.classList.toggle("outshone", wins === false);
    element.classList.toggle("unsent", key === unsent);
  }
}

/** @param {Disc} disc */
function putIn(disc) {
  const { x, y } = centre(disc);
  const element = svg("use", { href: "#disc", class: "disc", x, y });
  layer.append(element);
  if (!stillness.matches) {
    const height = y - HELD_Y;
    const frames = [
      { translate: `0 ${-height}px`, easing: FALLING },
      { translate: "0 0", easing: RISING, offset: 0.68 },
      { translate: `0 ${-height / 18}px`, easing: FALLING, offset: 0.84 },
      { translate: "0 0" },
    ];
    element.animate(frames, 21 * Math.sqrt(height));
  }
  return element;
}

/**
 * @param {SVGElement} element
 * @param {number} distance
 */
function takeOut(element, distance) {
  if (stillness.matches) return element.remove();
  const duration = distance > 0 ? 380 + Math.random() * 160 : 160;
  const leaving = element.animate({ translate: `0 ${distance}px`, opacity: 0 }, { duration, easing: FALLING });
  leaving.onfinish = () => element.remove();
}
