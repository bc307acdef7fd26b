// What outlives a reload. The games themselves are the service's; only the way back to them is kept here.

/** @import { Level, Seat } from "../api/types.js" */

/** @typedef {Level | "local" | "friend"} Opponent */
/** @typedef {{wins: number, draws: number, losses: number}} Tally */

/**
 * A series of games against one opponent.
 * @typedef {object} Table
 * @property {string} id The latest game.
 * @property {Seat[]} seats None for someone who only watches.
 * @property {string} [token]
 * @property {string} [invite] For the seat that is or was open.
 * @property {Tally} [earlier] The tally before this series began.
 */

/**
 * @typedef {object} Settings
 * @property {string} theme
 * @property {boolean} analysis
 * @property {string} name
 * @property {"light" | "dark"} [scheme] Absent, the system's.
 */

/**
 * @typedef {{opponent: Opponent, settings: Settings}
 *   & Record<`table.${Opponent}`, Table> & Record<`tally.${Opponent}`, Tally>} Saved
 */

/** @type {(keyof Saved)[]} A tab remembers these for itself too, so two tabs can play each other. */
const PER_TAB = ["opponent", "table.friend"];

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @returns {Saved[K] | undefined}
 */
export function load(key) {
  try {
    const name = `dropfour.${key}`;
    return JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @param {Saved[K] | null} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(`dropfour.${key}`, JSON.stringify(value));
    if (PER_TAB.includes(key)) sessionStorage.setItem(`dropfour.${key}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The game goes on, but will not survive a reload.
  }
}
