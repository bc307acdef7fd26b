// The dialogs that make requests of their own. One covers the page's notices, so it reports how those went itself.

import { NEVER_ABORTED, Problem } from "../api/http.js";
import { asGuest } from "./guest.js";
import { explain } from "./problems.js";
import { state, update } from "./state.js";
import { complain } from "./table.js";

/** @import { Caller } from "../api/client.js" */
/** @import { DialogName } from "./state.js" */

/** @param {DialogName} name */
export const openDialog = (name) => update({ dialog: { name } });

export const closeDialog = () => update({ dialog: undefined });

/**
 * Makes requests as the guest, with the open dialog's buttons held.
 * @param {(guest: Caller) => Promise<unknown>} requests
 * @param {string} [done] What to say if they succeed.
 */
export async function inDialog(requests, done) {
  if (!state.dialog || state.dialog.busy) return;
  const waiting = { name: state.dialog.name, busy: true };
  update({ dialog: waiting });
  let note = done;
  try {
    await asGuest(NEVER_ABORTED, requests);
  } catch (error) {
    note = error instanceof Problem ? explain(error) : undefined;
    if (!note || state.dialog !== waiting) complain(error);
  }
  if (state.dialog === waiting) update({ dialog: { name: waiting.name, note } });
}
