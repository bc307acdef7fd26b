// The dialog that shows a finished game as an animation, to pass on.

import { urlOf } from "../api/http.js";
import { state } from "../game/state.js";
import { byId, copyOnPress, onPress } from "./dom.js";

const dialog = byId("replay", HTMLDialogElement);
let link = "";

onPress("open-replay", () => {
  const url = new URL(urlOf(state.game?.replayUrl ?? ""));
  url.searchParams.set("theme", state.settings.theme);
  link = url.href;
  // The link may name the service's public address, from which this page may not load.
  const picture = `v1/position/replay.gif${url.search}`;
  byId("replay-picture", HTMLImageElement).src = picture;
  byId("save-replay", HTMLAnchorElement).href = picture;
  dialog.showModal();
});
copyOnPress("copy-replay", () => link);
// Closing the device's share sheet counts as a failure.
onPress("share-replay", () => navigator.share({ title: "A game of Dropfour", url: link }).catch(() => {}));
onPress("close-replay", () => dialog.close());
byId("share-replay").hidden = !navigator.share;

export function drawReplay() {
  byId("open-replay").hidden = !state.game?.replayUrl;
}
