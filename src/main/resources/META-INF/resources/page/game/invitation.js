// Playing a friend by link. The invite travels in the URL's fragment, which a browser never sends to a server.

import * as api from "../api/client.js";
import { hasStarted } from "../api/games.js";
import { isRefusal, newKey, Problem } from "../api/http.js";
import { asGuest, guestToken } from "./guest.js";
import { forgetLink, opponentIn, resume, returnToLast } from "./opponents.js";
import { load, save } from "./saved.js";
import { inviteFor, keepInvite, keptTables } from "./secrets.js";
import { state, update } from "./state.js";
import { attempt, caller, leaveFor, sit } from "./table.js";
import { showTournament } from "./tournament.js";

/** @import { Game } from "../api/types.js" */
/** @import { Table, UnansweredJoin } from "./saved.js" */

const BROKEN_LINK = "This link is cut off, or its game is gone. Ask your friend to send it again.";

/** The link for the open seat, while there is one. */
export function invitationLink() {
  const { game, table } = state;
  const invite = game?.status === "waiting" && game.series.game === 1 && table?.seats.length && inviteFor(table);
  return invite ? new URL(`#${new URLSearchParams({ game: game.id, invite })}`, location.href).href : undefined;
}

/** Opens what the address names: an invitation, a game to watch, a tournament, or else the last game played. */
export async function arrive() {
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("game");
  // A chat program may take the full stop or bracket after a link for part of it.
  const [invite, tournament] = ["invite", "tournament"].map((name) => link.get(name)?.match(/^[\w-]+/)?.[0]);
  if (tournament) {
    forgetLink();
    await returnToLast();
    return showTournament(tournament);
  }
  if (id === null) return returnToLast();
  const signal = leaveFor("friend");
  return attempt(async () => {
    const kept = keptTables().find((table) => table.id === id || (invite && table.invite === invite));
    if (kept) return returnTo(kept);
    const game = id && (await api.findToOpen(signal, id, guestToken()));
    if (!game) return turnBack(BROKEN_LINK);
    if (game.seats) return returnTo({ id, seats: game.seats });
    const joining = load("joining");
    if (joining?.id === id && hasStarted(game)) return takeSeat(joining);
    if (game.status === "waiting" && invite) return update({ greeting: { to: "join", game, invite } });
    if (game.status === "waiting") return turnBack(BROKEN_LINK);
    if (!hasStarted(game)) return turnBack("This invitation is no longer open. Ask your friend for a new link.");
    watchOnly(game);
  });
}

/** Makes a game with an open seat. */
export function invite() {
  const signal = leaveFor("friend");
  return attempt(async () => {
    const game = await asGuest(signal, (guest) => api.create(guest, { yellow: { open: true } }, state.settings.board));
    if (game.invite) keepInvite(game.id, game.invite);
    forgetLink();
    sit({ id: game.id, seats: game.seats }, game);
  });
}

/**
 * @param {Game} game
 * @param {string} invite
 */
export function join({ id }, invite) {
  leaveFor("friend");
  return attempt(() => takeSeat({ id, invite, name: state.settings.name || undefined, key: newKey() }));
}

/**
 * The request is saved until it is answered: its reply may hold a seat token, which only a repeat gives again.
 * @param {UnansweredJoin} joining
 */
async function takeSeat(joining) {
  save("joining", joining);
  try {
    const game = await asGuest(caller().signal, (guest) => api.join(guest, joining));
    forgetLink();
    sit({ id: game.id, seats: game.seats, token: game.token, invite: game.token && joining.invite }, game);
    save("joining", null);
  } catch (error) {
    if (!(error instanceof Problem) || !isRefusal(error, 403, 404, 409)) throw error;
    save("joining", null);
    // Another tab may have joined, or someone else, or the invitation may have been called off.
    await (error.status === 409 ? arrive() : turnBack(BROKEN_LINK));
  }
}

/** @param {Table} table */
async function returnTo(table) {
  forgetLink();
  await resume(table, "friend");
  if (invitationLink()) update({ note: "This is your link. Send it to a friend, and the game starts when they join." });
}

/** @param {Game} game */
function watchOnly(game) {
  sit({ id: game.id, seats: [] }, game, opponentIn(game));
}

/** @param {string} note */
async function turnBack(note) {
  forgetLink();
  await returnToLast();
  update({ note });
}
