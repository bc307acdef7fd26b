// Playing a friend by link. The invite travels in the URL's fragment, which a browser never sends to a server.

import * as api from "../api/client.js";
import { Problem } from "../api/http.js";
import { load } from "./saved.js";
import { configure, state, update } from "./state.js";
import { attempt, leaveFor, open, sit, takeSeat } from "./table.js";

/** The link for the open seat, while there is one. */
export function invitationLink() {
  const { game, table } = state;
  if (game?.status !== "waiting" || !table?.invite) return undefined;
  return new URL(`#${new URLSearchParams({ game: game.id, invite: table.invite })}`, location.href).href;
}

/** Opens what the address names: an invitation, a game to watch, or else the last game played. */
export async function arrive() {
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("game");
  const invite = link.get("invite");
  if (!id) return open(state.opponent);
  const signal = leaveFor("friend");
  await attempt(async () => {
    const game = await api.read({ signal }, id);
    if (invite && game.status === "waiting") return update({ greeting: { game, invite } });
    if (invite !== load("table.friend")?.invite) return sit({ id, seats: [] }, game);
    forgetLink();
    await open("friend");
  });
}

/**
 * Answers the greeting: takes the open seat, or makes a game with one.
 * @param {string} typed
 */
export function introduce(typed) {
  const { game, invite } = state.greeting ?? {};
  const name = typed.trim() || undefined;
  configure({ name: name ?? "" });
  const signal = leaveFor("friend");
  return attempt(async () => {
    try {
      const seated =
        game && invite
          ? await api.join(signal, game.id, { invite, name })
          : await api.create(signal, { red: { name }, yellow: { open: true } });
      forgetLink();
      takeSeat(seated, invite);
    } catch (error) {
      // Someone else was quicker, but their game can be watched.
      if (error instanceof Problem && error.game) sit({ id: error.game.id, seats: [] }, error.game);
      throw error;
    }
  });
}

export function turnAway() {
  update({ greeting: undefined });
  if (state.game) return;
  forgetLink();
  const last = load("opponent") ?? "medium";
  open(load(`table.${last}`) ? last : "medium");
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
