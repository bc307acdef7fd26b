// The list of games with other people, those that wait for this player first.

import { isOver } from "../api/games.js";
import { other } from "../game/facts.js";
import { forgetLink, opponentIn, resume } from "../game/opponents.js";
import { state } from "../game/state.js";
import { byId, html, onPress, setChildren, setText } from "./dom.js";
import { rivalName } from "./words.js";

/** @import { Entry } from "../game/state.js" */

const FINISHED_SHOWN = 3;
const list = byId("my-games-list");

list.addEventListener("click", ({ target }) => {
  const key = target instanceof Element && target.closest("button")?.dataset.key;
  const entry = state.myGames.find((each) => keyOf(each) === key);
  if (entry) goTo(entry);
});

onPress("due-link", () => goTo(dueElsewhere()[0]));

/** @param {Entry} entry */
export function goTo({ table, game }) {
  forgetLink();
  resume(table, opponentIn(game));
  byId("play").scrollIntoView({ block: "nearest" });
}

/** The games off the table that wait for this player. */
export const dueElsewhere = () => entries().filter((entry) => !isOnTable(entry) && standing(entry).due);

export function drawMyGames() {
  const all = entries().sort((a, b) => Number(standing(b).due) - Number(standing(a).due));
  const finished = all.filter(({ game, rematch }) => isOver(rematch ?? game));
  const shown = [...all.filter((entry) => !finished.includes(entry)), ...finished.slice(0, FINISHED_SHOWN)];
  byId("my-games").hidden = !shown.length;
  setChildren(list, shown.map(row));
  const due = dueElsewhere().length;
  byId("due").hidden = !due;
  setText("due-link", due === 1 ? "Another game is waiting for you" : `${due} other games are waiting for you`);
}

/** @type {(entry: Entry) => string} */
const keyOf = ({ game, table }) => `${game.id} ${table.seats}`;

/** @type {(entry: Entry) => boolean} */
const isOnTable = ({ game, table }) => game.id === state.game?.id && table.seats[0] === state.table?.seats[0];

/** The game on the table is known better than the list knows it. */
function entries() {
  const { myGames, game, rematch } = state;
  return myGames.map((entry) => (game && isOnTable(entry) ? { ...entry, game, rematch: rematch?.game } : entry));
}

/** @param {Entry} entry */
function row(entry) {
  const { game, table } = entry;
  const { text, due = false } = standing(entry);
  const rival = game[other(table.seats[0])];
  const title =
    rival.open && !rival.name ? (game.matched ? "Quick match" : "Your invitation") : rivalName(game, rival, true);
  const attributes = {
    type: "button",
    class: "button",
    "data-key": keyOf(entry),
    "aria-current": `${isOnTable(entry)}`,
  };
  const parts = [html("span", {}, title), " ", html("small", due ? { class: "due" } : {}, text)];
  return html("li", {}, html("button", attributes, ...parts));
}

/** @param {Entry} entry */
function standing({ game, rematch, table }) {
  const me = table.seats[0];
  if (rematch?.status === "waiting") {
    return rematch[me].open ? { text: "Wants a rematch", due: true } : { text: "Rematch asked for", due: false };
  }
  if (game.status === "waiting") return { text: game[me].open ? "Challenges you" : "Waiting", due: !!game[me].open };
  if (game.turn) return { text: game.turn === me ? "Your move" : "Their move", due: game.turn === me };
  if (game.winner) return { text: game.winner === me ? "You won" : "You lost", due: false };
  return { text: game.status === "drawn" ? "Drawn" : "Called off", due: false };
}
