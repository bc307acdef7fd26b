// A tournament's table and its present round, or a knockout's bracket.

import { NAMELESS } from "../game/guest.js";
import { openTournamentGame } from "../game/tournament.js";
import { button, byId, html, setChildren } from "./dom.js";
import { isolate } from "./words.js";

/** @import { Standing, TournamentMatch } from "../api/types.js" */
/** @import { ShownTournament } from "../game/state.js" */

/** @type {(entrant?: Standing) => string} */
export const entrantName = (entrant) => `${isolate(entrant?.name ?? NAMELESS)}${entrant?.you ? " (you)" : ""}`;

/** @type {(points: number) => string} */
const inHalves = (points) => (points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : `${points}`);

/** @param {ShownTournament} tournament */
export function drawStandings(tournament) {
  const { format, round, rounds = 0, standings } = tournament;
  const isBracket = format === "knockout" && round > 0;
  byId("standings").hidden = isBracket || !standings.length;
  byId("standings").classList.toggle("unplayed", !round);
  setChildren(byId("standings-rows"), isBracket ? [] : standings.map((each) => row(each, format)));
  const shown = isBracket ? Array.from({ length: rounds }, (_, at) => at + 1) : round ? [round] : [];
  byId("rounds").hidden = !shown.length;
  byId("rounds").classList.toggle("bracket", isBracket);
  setChildren(
    byId("rounds"),
    shown.map((number) => roundOf(tournament, number)),
  );
}

/**
 * @param {Standing} standing
 * @param {string} format
 */
function row(standing, format) {
  const { rank, points, buchholz, sonnebornBerger, withdrawn, you } = standing;
  const name = entrantName(standing) + (withdrawn ? ", left" : "");
  const cells = [`${rank}`, name, inHalves(points), inHalves(format === "swiss" ? buchholz : sonnebornBerger)];
  return html("tr", you ? { class: "you" } : {}, ...cells.map((cell) => html("td", {}, cell)));
}

/**
 * @param {ShownTournament} tournament
 * @param {number} number
 */
function roundOf({ format, rounds = 0, matches, standings }, number) {
  const entrants = new Map(standings.map((each) => [each.entrant, each]));
  const paired = matches.filter(({ round }) => round === number).map((match) => card(match, entrants));
  const toCome = () => Array.from({ length: 2 ** (rounds - number) }, () => html("p", { class: "match" }, "To come"));
  const title = (format === "knockout" && ["Final", "Semi-finals"][rounds - number]) || `Round ${number}`;
  const items = (paired.length ? paired : toCome()).map((each) => html("li", {}, each));
  return html("div", {}, html("h3", {}, title), html("ul", {}, ...items));
}

/**
 * A match that has a game is a button, which shows its latest.
 * @param {TournamentMatch} match
 * @param {Map<number, Standing>} entrants
 */
function card({ a, b, aPoints, bPoints = 0, finished, winner, gameIds }, entrants) {
  /** @type {(seed: number, score: string) => HTMLElement[]} */
  const side = (seed, score) => [
    html(seed === winner ? "b" : "span", {}, entrantName(entrants.get(seed))),
    html("span", {}, ` ${score} `),
  ];
  const sides = b ? [...side(a, inHalves(aPoints)), ...side(b, inHalves(bPoints))] : side(a, "bye");
  const gameId = gameIds.at(-1);
  if (!gameId) return html("p", { class: "match" }, ...sides);
  const isMine = [a, b].some((seed) => seed && entrants.get(seed)?.you);
  const label = html("small", {}, finished ? "See the game" : isMine ? "Play" : "Watch");
  const open = () => {
    openTournamentGame(gameId);
    byId("play").scrollIntoView({ block: "nearest" });
  };
  return button(gameId, "match", open, ...sides, label);
}
