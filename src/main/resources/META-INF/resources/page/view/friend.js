// The parts of a game by link: asking for a name, the link to send, and the ways to end a game early.

import { isSeated } from "../game/facts.js";
import { introduce, invitationLink, turnAway } from "../game/invitation.js";
import { offerDraw, resign } from "../game/play.js";
import { state, update } from "../game/state.js";
import { byId, copyOnPress, onPress, setEnabled, setText } from "./dom.js";
import { isolate } from "./words.js";

const dialog = byId("greeting", HTMLDialogElement);
const name = byId("name", HTMLInputElement);
const link = byId("link", HTMLInputElement);

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  introduce(name.value);
});
dialog.addEventListener("cancel", turnAway);
link.addEventListener("focus", () => link.select());
onPress("not-now", turnAway);
onPress("offer-draw", offerDraw);
onPress("resign", () => confirm("Resign this game?") && resign());
onPress("invite-another", () => update({ greeting: {} }));
copyOnPress("copy-link", () => link.value);

export function drawFriend() {
  const { game, opponent } = state;
  const url = invitationLink();
  byId("invitation").hidden = !url;
  if (url && link.value !== url) link.value = url;

  const playing = game?.status === "active" && isSeated();
  byId("friend-actions").hidden = opponent !== "friend" || !game;
  byId("offer-draw").hidden = !playing;
  byId("resign").hidden = !playing;
  setEnabled(byId("offer-draw"), !game?.drawOffer);
  drawGreeting();
}

function drawGreeting() {
  const { greeting, settings } = state;
  if (!greeting) return dialog.close();
  const host = greeting.game?.red.name ?? greeting.game?.yellow.name;
  setText(
    "greeting-title",
    greeting.game ? `${host ? isolate(host) : "A friend"} invites you to play` : "Play a friend",
  );
  setText("introduce", greeting.game ? "Join the game" : "Get a link");
  if (dialog.open) return;
  name.value = settings.name;
  dialog.showModal();
}
