// Everything that the page shows, in one place. Actions update it and views redraw from it.

import { load, save } from "./saved.js";

/** @import { Connection, Exchange } from "../api/http.js" */
/** @import { Analysis, Game, Hint, Review } from "../api/types.js" */
/** @import { Opponent, Settings, Table } from "./saved.js" */

/**
 * @typedef {object} State
 * @property {Opponent} opponent
 * @property {Settings} settings
 * @property {Connection} connection
 * @property {Table} [table]
 * @property {Game} [game]
 * @property {boolean} [busy] A change is on its way to the service.
 * @property {string} [hoped] The moves as they will be once the service takes the one just sent.
 * @property {Hint | "thinking"} [hint]
 * @property {Analysis} [analysis]
 * @property {Review} [review]
 * @property {number} [step] How many moves of a finished game are shown, if not all.
 * @property {{game?: Game, invite?: string}} [greeting] Asks for a name: to join this game, or else to host one.
 * @property {Exchange} [exchange]
 * @property {string} [problem]
 */

/** @type {State} */
const current = {
  opponent: load("opponent") ?? "medium",
  settings: { theme: "classic", analysis: false, name: "", ...load("settings") },
  connection: "up",
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {(() => void)[]} */
const watchers = [];
let scheduled = false;

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Watchers run once for all the updates made in one go.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  Object.assign(current, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const watcher of watchers) watcher();
  });
}

/** @param {Partial<Settings>} changes */
export function configure(changes) {
  update({ settings: { ...state.settings, ...changes } });
  save("settings", state.settings);
}
