// The tournament on show: following it, taking part, and going to each game as it begins.

import { findToOpen } from "../api/client.js";
import { follow } from "../api/follow.js";
import { isOver } from "../api/games.js";
import { isRefusal, NEVER_ABORTED, pause } from "../api/http.js";
import * as tournaments from "../api/tournaments.js";
import { closeDialog, inDialog, openDialog } from "./dialog.js";
import { isRemote, isSeated } from "./facts.js";
import { asGuest, guestToken } from "./guest.js";
import { forgetLink } from "./opponents.js";
import { load, save } from "./saved.js";
import { state, update } from "./state.js";
import { attempt, complain, leaveFor, sit } from "./table.js";
import { since } from "./time.js";

/** @import { Caller } from "../api/client.js" */
/** @import { Tournament } from "../api/types.js" */

/** The next game of a match begins at once, so the last one's result is left on show for a moment. */
const RESULT_SHOWN_MS = 2000;
/** Each change costs three requests, and a large tournament changes often. */
const BETWEEN_CHANGES_MS = 500;

let following = new AbortController();
/** @type {string | undefined} */
let lastGameId;

export const tournamentLink = () => new URL(`#tournament=${state.tournament?.id}`, location.href).href;

export function openTournaments() {
  update({ tournaments: undefined });
  openDialog("tournaments");
  inDialog(async (guest) => update(await tournaments.list(guest)));
}

/** @param {object} terms */
export function makeTournament(terms) {
  inDialog(async (guest) => showTournament((await tournaments.create(guest, terms)).id));
}

/** @param {string} id */
export function showTournament(id) {
  closeDialog();
  closeTournament();
  save("tournament", id);
  followTournament(true);
}

export function closeTournament() {
  following.abort();
  if (load("tournament")) save("tournament", null);
  update({ tournament: undefined, wantsTournament: false });
}

/** @param {"join" | "withdraw" | "start" | "cancel"} action */
export async function actInTournament(action) {
  const { tournament } = state;
  if (!tournament) return;
  await asGuest(NEVER_ABORTED, (guest) => tournaments.act(guest, tournament.id, action)).catch(complain);
  // The guest may be new, and the reads must then carry its token.
  followTournament();
}

/** @param {boolean} [wantsTournament] Whether to bring it into view. */
export async function followTournament(wantsTournament) {
  const id = load("tournament");
  if (!id) return;
  following.abort();
  following = new AbortController();
  const { signal } = following;
  update({ wantsTournament });
  /** @param {Caller} viewer */
  const keepUp = async (viewer) => {
    const reader = { ...viewer, background: true };
    let version = 0;
    await follow(reader, await tournaments.read(viewer, id), tournaments.read, tournaments.hasEnded, async (next) => {
      if (next.version <= version) return;
      version = next.version;
      await present(reader, next);
      await pause(BETWEEN_CHANGES_MS);
    });
  };
  try {
    await (guestToken() ? asGuest(signal, keepUp) : keepUp({ signal }));
  } catch (error) {
    if (isRefusal(error, 400, 404)) closeTournament();
    complain(error);
  }
}

/** @param {string} id One to play in, or to watch. */
export function openTournamentGame(id) {
  const signal = leaveFor("tournament");
  forgetLink();
  return attempt(async () => {
    const game = await findToOpen(signal, id, guestToken());
    if (game) sit({ id, seats: game.seats ?? [] }, game);
  });
}

/**
 * @param {Caller} reader
 * @param {Tournament} tournament
 */
async function present(reader, tournament) {
  const { id, format, round, gameId } = tournament;
  const isNew = gameId !== lastGameId;
  lastGameId = gameId;
  if (gameId && isNew) begin(gameId).catch(complain);
  const [{ standings }, { matches }] = await Promise.all([
    tournaments.standings(reader, id),
    tournaments.matches(reader, id, format === "knockout" ? undefined : round),
  ]);
  update({ tournament: { ...tournament, standings, matches } });
}

/** @param {string} id Its clock is running, so it takes the table, unless that is needed for another person. */
async function begin(id) {
  const last = isSeated() && state.game?.id !== id ? state.game : undefined;
  if (last?.tournamentId) await pause(RESULT_SHOWN_MS - (since(last.finishedAt) ?? 0));
  if (state.game?.id === id || id !== lastGameId) return;
  const engaged = state.greeting || (isRemote() && isSeated() && state.game && !isOver(state.game));
  if (!engaged) return openTournamentGame(id);
  const game = await findToOpen(NEVER_ABORTED, id, guestToken());
  if (game?.seats) update({ news: { game, table: { id, seats: game.seats } } });
}
