// Who is playing, the score of the series, and how the game stands.

import { isHoping, isRemote, isUnsent, other, SEATS } from "../game/facts.js";
import { load } from "../game/saved.js";
import { state } from "../game/state.js";
import { byId, setText } from "./dom.js";
import { dueElsewhere } from "./my-games.js";
import { colorOf, counted, headline, nameOf } from "./words.js";

export function drawScoreboard() {
  const { game, opponent } = state;
  const tally = load(`tally.${opponent}`);
  const score = tally ? { red: tally.wins, yellow: tally.losses, draws: tally.draws } : game?.series;
  const lit = game?.turn && isHoping() && !isUnsent() ? other(game.turn) : (game?.turn ?? game?.winner);
  for (const seat of SEATS) {
    const player = byId(seat);
    player.dataset.color = colorOf(seat);
    player.classList.toggle("lit", seat === lit);
    setText(`${seat}-name`, game ? nameOf(seat, true) : "");
    setText(`${seat}-wins`, String(score?.[seat] ?? 0));
  }
  setText("draws", score?.draws ? counted(score.draws, "draw") : "");
  setText("status", headline());
  byId("score").classList.toggle("absent", opponent === "puzzle" || opponent === "practice");
  byId("series").hidden = opponent === "tournament";
  const due = dueElsewhere().length;
  document.title =
    (due ? `(${due}) ` : "") + (game && isRemote() ? `${headline()} · Dropfour` : "Dropfour: four in a row");
}
