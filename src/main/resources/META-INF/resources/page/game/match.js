// Quick match: a rated game with whoever else is looking, and the leaderboard that it counts towards.

import * as api from "../api/client.js";
import { NEVER_ABORTED } from "../api/http.js";
import { asGuest } from "./guest.js";
import { forgetLink } from "./opponents.js";
import { save } from "./saved.js";
import { state, update } from "./state.js";
import { attempt, complain, leaveFor, sit } from "./table.js";

/** The same for everyone, since only those who ask for the same terms are paired. */
const TERMS = { rated: true, clock: { initialSeconds: 180, incrementSeconds: 2 } };

export function findMatch() {
  const signal = leaveFor("match");
  forgetLink();
  save("listed", true);
  return attempt(async () => {
    const game = await asGuest(signal, (guest) => api.match(guest, TERMS));
    sit({ id: game.id, seats: game.seats }, game);
  });
}

/** The top of the ladder, and the guest's own place if that is further down. */
export async function openLeaderboard() {
  update({ leaderboard: "loading" });
  const leaderboard = await asGuest(NEVER_ABORTED, async (guest) => {
    const { entries } = await api.leaderboard(guest);
    if (entries.some(({ you }) => you)) return entries;
    const { name, ratings } = await api.me({ ...guest, background: true });
    const own = ratings.find(({ ladder }) => ladder === "main");
    return own ? [...entries, { ...own, name, you: true }] : entries;
  }).catch((error) => void complain(error));
  if (state.leaderboard) update({ leaderboard });
}
