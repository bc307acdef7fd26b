// The routes that the page uses. A change names the version that the person was looking at.

import { LONG_POLL_SECONDS, send } from "./http.js";

/** @import { Analysis, Game, Hint, Offer, Player, Review, Seat, SeatedGame } from "./types.js" */
/** @typedef {{signal: AbortSignal, token?: string}} Caller */

/** @param {string} id */
export const gamePath = (id) => `v1/games/${encodeURIComponent(id)}`;

/** @type {(caller: Caller, game: Game, route: string, body?: object) => Promise<Game>} */
const change = (caller, { id, version }, route, body) =>
  send({ ...caller, method: "POST", path: `${gamePath(id)}/${route}`, body: { ...body, version } });

/** @type {(signal: AbortSignal, seats: {red?: Player, yellow?: Player}) => Promise<SeatedGame>} */
export const create = (signal, seats) => send({ signal, method: "POST", path: "v1/games", body: seats });

/** @type {(signal: AbortSignal, id: string, body: {invite: string, name?: string}) => Promise<SeatedGame>} */
export const join = (signal, id, body) => send({ signal, method: "POST", path: `${gamePath(id)}/join`, body });

/** @type {(caller: Caller, id: string) => Promise<Game>} */
export const read = (caller, id) => send({ ...caller, method: "GET", path: gamePath(id) });

/** @type {(signal: AbortSignal, id: string) => Promise<Game>} */
export const refresh = (signal, id) => send({ signal, method: "GET", path: gamePath(id), background: true });

/** @type {(signal: AbortSignal, game: Game) => Promise<Game>} */
export const awaitChange = (signal, { id, version }) =>
  send({ signal, method: "GET", path: `${gamePath(id)}?after=${version}&wait=${LONG_POLL_SECONDS}`, background: true });

/** @type {(caller: Caller, game: Game, column: number) => Promise<Game>} */
export const move = (caller, game, column) => change(caller, game, "moves", { column });

/** @type {(caller: Caller, game: Game) => Promise<Game>} */
export const resign = (caller, game) => change(caller, game, "resign");

/** @type {(caller: Caller, game: Game, offer: Offer) => Promise<Game>} */
export const ask = (caller, game, offer) => change(caller, game, offer);

/** @type {(caller: Caller, game: Game, offer: Offer) => Promise<Game>} */
export const accept = (caller, game, offer) => change(caller, game, offer, { accept: true });

/** @type {(caller: Caller, game: Game, offer: Offer) => Promise<Game>} */
export const dismiss = (caller, { id }, offer) =>
  send({ ...caller, method: "DELETE", path: `${gamePath(id)}/${offer}` });

/** @type {(caller: Caller, game: Game) => Promise<Game>} */
export const rematch = (caller, { id }) => send({ ...caller, method: "POST", path: `${gamePath(id)}/rematch` });

/** @type {(signal: AbortSignal, game: Game) => Promise<Hint>} */
export const hint = (signal, { id }) => send({ signal, method: "GET", path: `${gamePath(id)}/hint` });

/** @type {(signal: AbortSignal, game: Game) => Promise<Review>} */
export const review = (signal, { id }) => send({ signal, method: "GET", path: `${gamePath(id)}/review` });

/** @type {(signal: AbortSignal, moves: string, first: Seat) => Promise<Analysis>} */
export const analyse = (signal, moves, first) =>
  send({ signal, method: "GET", path: `v1/position/analysis?moves=${moves}&first=${first}` });
