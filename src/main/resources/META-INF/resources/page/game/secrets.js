// What the service gives once and cannot give again: invites, and the seat tokens of games with a friend.
// A guest gets a seat token on joining a game that no guest made, and the first version of the page used no other kind.

import { load, save } from "./saved.js";

/** @import { Series, Table } from "./saved.js" */

const MOST_TABLES = 20;
const MOST_INVITES = 200;
const MOST_SERIES = 200;

export const keptTables = () => load("tables") ?? [];

/** @param {Table} table */
export function keepTable(table) {
  save("tables", [...without(table), table].slice(-MOST_TABLES));
}

/** @param {Table} table */
export function dropTable(table) {
  save("tables", without(table));
}

/** @type {(table: Table) => Table[]} */
const without = ({ token }) => keptTables().filter((kept) => kept.token !== token);

/** The first version of the page saved one friend's table for the browser and one for the tab, and no list. */
export function keepEarlierTables() {
  for (const table of [load("table.friend", true), load("table.friend")]) {
    if (table?.token && !keptTables().some(({ token }) => token === table.token)) keepTable(table);
  }
}

/** @type {(id: string, invite: string) => void} */
export const keepInvite = (id, invite) =>
  save("invites", [...(load("invites") ?? []), { id, invite }].slice(-MOST_INVITES));

/** @type {(table: Table) => string | undefined} */
export const inviteFor = ({ id, invite }) => invite ?? load("invites")?.find((kept) => kept.id === id)?.invite;

/** @type {(table?: Table) => Series[]} Earlier versions of the page saved only the latest game. */
export const seriesAt = (table) => table?.series ?? (table?.token ? [{ id: table.id, token: table.token }] : []);

/** @type {(table: Table | undefined, first: {id: string, token?: string}) => Series[]} With one that has just begun. */
export const seriesAfter = (table, { id, token }) =>
  [...seriesAt(table), ...(token ? [{ id, token }] : [])].slice(-MOST_SERIES);
