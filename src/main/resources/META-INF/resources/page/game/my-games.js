// The games with other people, on the table or not. One short request at intervals keeps up with all of them.

import * as api from "../api/client.js";
import { hasComputer, hasStarted, isOver, latestOfSeries } from "../api/games.js";
import { isRefusal, Problem } from "../api/http.js";
import { isRemote, isSeated } from "./facts.js";
import { forgetGuest, guestToken } from "./guest.js";
import { dropTable, keepTable, keptTables } from "./secrets.js";
import { state, update } from "./state.js";
import { complain } from "./table.js";

/** @import { Caller } from "../api/client.js" */
/** @import { Game } from "../api/types.js" */
/** @import { Entry } from "./state.js" */

const SOON_MS = 3000;
const SELDOM_MS = 30_000;

/** @type {Set<string>} The games that were last seen waiting for the other player. */
const waiting = new Set();
let timer = 0;
let refreshing = new AbortController();
let lastOnTable = "";

export async function refreshMyGames() {
  refreshing.abort();
  refreshing = new AbortController();
  const { signal } = refreshing;
  clearTimeout(timer);
  const myGames = await gather({ signal, background: true }).catch((error) => {
    if (!(error instanceof Problem)) complain(error);
    return state.myGames;
  });
  if (signal.aborted) return;
  const begun = myGames.find(({ game }) => game.status === "active" && waiting.has(game.id));
  const current = myGames.find(({ game }) => game.id === state.news?.game.id && !isOver(game));
  const news = begun ?? current;
  if (begun) waiting.delete(begun.game.id);
  for (const { game, rematch } of myGames) noteIfWaiting(rematch ?? game);
  update({ myGames, news });
  const live = myGames.some(({ game, rematch }) => game.id !== state.game?.id && !isOver(rematch ?? game));
  timer = setTimeout(refreshMyGames, live ? SOON_MS : SELDOM_MS);
}

/** Refreshes the list when a game with a person comes to the table, starts, ends or leaves it. */
export function keepMyGamesCurrent() {
  const { game, rematch, news } = state;
  if (news && news.game.id === game?.id) update({ news: undefined });
  const mine = isRemote() && isSeated() ? game : undefined;
  const onTable = mine ? `${mine.id} ${mine.status} ${rematch?.game.status}` : "";
  if (onTable === lastOnTable) return;
  lastOnTable = onTable;
  if (mine) {
    waiting.delete(mine.id);
    noteIfWaiting(rematch?.game ?? mine);
  }
  refreshMyGames();
}

/** @type {(game: Game) => unknown} */
const noteIfWaiting = (game) => game.status === "waiting" && waiting.add(game.id);

/** @param {Caller} reader */
async function gather(reader) {
  const entries = [...(await ofGuest(reader)), ...(await ofSeatTokens(reader))];
  return entries.filter(({ game }) => !hasComputer(game) && (hasStarted(game) || !isOver(game)));
}

/**
 * @param {Caller} reader
 * @returns {Promise<Entry[]>}
 */
async function ofGuest(reader) {
  const token = guestToken();
  if (!token) return [];
  try {
    const { games, nextCursor } = await api.list({ ...reader, token }, "limit=50");
    // However many games came after it, an unfinished one is listed.
    for (const status of nextCursor ? ["active", "waiting"] : []) {
      games.push(...(await api.list({ ...reader, token }, `limit=200&status=${status}`)).games);
    }
    const byId = new Map(games.map((game) => [game.id, game]));
    const rematches = new Set(games.map(({ rematchId }) => rematchId));
    const firsts = [...byId.values()].filter(({ id }) => !rematches.has(id));
    const series = await Promise.all(firsts.map((first) => latestOfSeries(first, (id) => byId.get(id))));
    return series.map((latest) => ({ ...latest, table: { id: latest.game.id, seats: latest.game.seats ?? [] } }));
  } catch (error) {
    if (!isRefusal(error, 401)) throw error;
    forgetGuest(token);
    return [];
  }
}

/** @param {Caller} reader */
async function ofSeatTokens(reader) {
  /** @type {Entry[]} */
  const entries = [];
  for (const kept of keptTables().reverse()) {
    const holder = { ...reader, token: kept.token };
    const known = await api.find(holder, kept.id);
    if (!known) {
      dropTable(kept);
      continue;
    }
    const latest = await latestOfSeries(known, (id) => api.find(holder, id));
    const table = { ...kept, id: latest.game.id };
    if (table.id !== kept.id) keepTable(table);
    entries.push({ ...latest, table });
  }
  return entries;
}
