// The playable page. api/ speaks HTTP, game/ holds the state and what changes it, view/ draws it.

import { observer } from "./api/http.js";
import { keepAdviceCurrent } from "./game/coach.js";
import { arrive } from "./game/invitation.js";
import { state, update, watch } from "./game/state.js";
import { announce } from "./view/announcer.js";
import { drawAppearance } from "./view/appearance.js";
import { drawColumns } from "./view/columns.js";
import { drawControls } from "./view/controls.js";
import { drawDiscs } from "./view/discs.js";
import { drawFriend } from "./view/friend.js";
import { drawMarks } from "./view/marks.js";
import { drawNotices } from "./view/notices.js";
import { drawOpponents } from "./view/opponents.js";
import { drawRequest } from "./view/request.js";
import { drawReview } from "./view/review.js";
import { drawScoreboard } from "./view/scoreboard.js";

observer.connection = (connection) => update({ connection });
observer.exchange = (exchange) => {
  // A slow reply to an earlier request does not push the latest off the panel.
  if (!exchange.reply || exchange.url === state.exchange?.url) update({ exchange });
};

watch(keepAdviceCurrent);
watch(() => {
  drawAppearance();
  drawScoreboard();
  drawDiscs();
  drawMarks();
  drawColumns();
  drawControls();
  drawNotices();
  drawOpponents();
  drawFriend();
  drawReview();
  drawRequest();
  announce();
});

window.addEventListener("offline", () => update({ connection: "lost" }));
window.addEventListener("online", () => update({ connection: "up" }));
window.addEventListener("hashchange", arrive);
arrive();
