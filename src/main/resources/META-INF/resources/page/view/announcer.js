// Tells a screen reader what changed on the board.

import { shownDiscs } from "../game/facts.js";
import { state } from "../game/state.js";
import { byId, html } from "./dom.js";
import { headline, nameOf } from "./words.js";

const KEPT_LINES = 6;
const log = byId("announcer");
let told = { id: "", discs: 0, headline: "" };

export function announce() {
  const { game, step, busy } = state;
  if (!game || step !== undefined) return;
  const discs = shownDiscs();
  const isNew = game.id !== told.id;
  const lines = discs
    .slice(isNew ? -1 : told.discs)
    .map(({ seat, column, row }) => `${nameOf(seat)} played column ${column}, row ${row}.`);
  if (isNew && !discs.length) lines.push("New game.");
  if (!isNew && discs.length < told.discs && !state.puzzle) lines.push("Move taken back.");
  const standing = busy ? "" : headline();
  if (standing && (lines.length || standing !== told.headline)) lines.push(standing);
  told = { id: game.id, discs: discs.length, headline: busy && !lines.length ? told.headline : standing };
  if (lines.length) log.append(html("p", {}, lines.join(" ")));
  if (log.children.length > KEPT_LINES) log.firstElementChild?.remove();
}
