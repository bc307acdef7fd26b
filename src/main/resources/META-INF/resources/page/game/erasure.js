// Deleting what the service and this browser know of the person.

import * as api from "../api/client.js";
import { isRefusal } from "../api/http.js";
import { SOLO } from "./facts.js";
import { guestToken } from "./guest.js";
import { refreshMyGames } from "./my-games.js";
import { forgetLink, returnToLast } from "./opponents.js";
import { forgetEverything, load } from "./saved.js";
import { keptTables } from "./secrets.js";
import { savedSettings, state, update } from "./state.js";
import { attempt, leaveFor } from "./table.js";

/** The browser forgets last, so that after a failure it still has the tokens with which to try again. */
export function deleteMyData() {
  const signal = leaveFor(state.opponent);
  return attempt(async () => {
    const token = guestToken();
    if (token) await unlessGone(api.eraseMe({ signal, token }));
    // A seat token cannot delete a game that is also a friend's, but the friend need not be left waiting.
    for (const table of keptTables()) await unlessGone(api.resign({ signal, token: table.token }, table));
    for (const table of SOLO.map((opponent) => load(`table.${opponent}`))) {
      if (table?.token) await unlessGone(api.erase({ signal, token: table.token }, table.id));
    }
    const remains = keptTables().length ? " Some games with friends could not be changed, and keep your name." : "";
    forgetEverything();
    forgetLink();
    update({ settings: savedSettings(), myGames: [], news: undefined });
    refreshMyGames();
    await returnToLast();
    update({ note: `Your data has been deleted.${remains}` });
  });
}

/** @type {(request: Promise<unknown>) => Promise<unknown>} */
const unlessGone = (request) => request.catch((error) => isRefusal(error, 401, 404, 409) || Promise.reject(error));
