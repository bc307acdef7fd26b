// The panel of the tournament on show: how it stands, and what the person can do in it.

import { hasEnded } from "../api/tournaments.js";
import { state, update } from "../game/state.js";
import { actInTournament, closeTournament, showTournament, tournamentLink } from "../game/tournament.js";
import { byId, copyOnPress, onPress, setEnabled, setText } from "./dom.js";
import { drawStandings, entrantName } from "./standings.js";
import { counted, isolate, timeLimitInWords } from "./words.js";

/** @import { Tournament } from "../api/types.js" */
/** @import { ShownTournament } from "../game/state.js" */

/** @type {Record<string, string>} */
const FORMATS = { swiss: "Swiss", "round-robin": "Round robin", knockout: "Knockout" };

const link = byId("tournament-link", HTMLInputElement);

link.addEventListener("focus", () => link.select());
copyOnPress("copy-tournament", () => link.value);
onPress("close-tournament", closeTournament);
onPress("enter", () => update({ greeting: { to: "enter" } }));
onPress("start-tournament", () => actInTournament("start"));
onPress("withdraw", () => {
  const isFree = state.tournament?.status === "open";
  if (isFree || confirm("Leave the tournament for good? You lose your present match.")) actInTournament("withdraw");
});
onPress("cancel-tournament", () => confirm("Cancel the tournament for everyone?") && actInTournament("cancel"));
onPress("to-tournament", () => {
  const id = state.game?.tournamentId;
  if (id && id !== state.tournament?.id) showTournament(id);
  else update({ wantsTournament: true });
});

/** @type {(tournament: Tournament) => string} */
export const tournamentName = ({ name }) => (name ? isolate(name) : "Tournament");

/** @type {ShownTournament | undefined} */
let drawn;

export function drawTournament() {
  const { tournament, wantsTournament } = state;
  byId("to-tournament").hidden = state.opponent !== "tournament";
  byId("tournament").hidden = !tournament;
  if (!tournament) return;
  if (tournament !== drawn) draw(tournament);
  drawn = tournament;
  if (!wantsTournament) return;
  byId("tournament").scrollIntoView({ block: "nearest" });
  update({ wantsTournament: false });
}

/** @param {ShownTournament} tournament */
function draw(tournament) {
  const { status, format, gamesPerMatch, entered, yours, entrants } = tournament;
  const ended = hasEnded(tournament);
  setText("tournament-title", tournamentName(tournament));
  const terms = [FORMATS[format] ?? format, `${counted(gamesPerMatch, "game")} a match`, timeLimitInWords(tournament)];
  setText("tournament-terms", `${terms.join(" · ")}.`);
  setText("tournament-status", progress(tournament));
  link.value = tournamentLink();
  // An entrant is taken to each game only while it is on show.
  byId("close-tournament").hidden = Boolean(entered) && !ended;
  byId("enter").hidden = status !== "open" || Boolean(entered);
  byId("withdraw").hidden = ended || !entered;
  byId("start-tournament").hidden = status !== "open" || !yours;
  setEnabled(byId("start-tournament"), entrants > 1);
  byId("cancel-tournament").hidden = ended || !yours;
  drawStandings(tournament);
}

/** @param {ShownTournament} tournament */
function progress({ status, round, rounds, entrants, yours, nextRoundAt, standings, matches, format }) {
  if (status === "cancelled") return "This tournament was cancelled.";
  if (status === "open") {
    const joined = entrants ? `${counted(entrants, "player")} so far.` : "Nobody has joined yet.";
    return `${joined} ${yours ? "Send the link, and start when everyone is in." : "It has not started."}`;
  }
  if (status === "running") return nextRoundAt ? `Round ${round + 1} starts soon.` : `Round ${round} of ${rounds}.`;
  const [first] = standings;
  if (format === "knockout" ? !matches.at(-1)?.winner : !first.points) return "It has ended with no winner.";
  return first.you ? "You win the tournament!" : `${entrantName(first)} wins the tournament.`;
}
