// Sends a request until it is answered. A repeated POST carries the same Idempotency-Key, so it is applied once.

/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Call
 * @property {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @property {string} path
 * @property {AbortSignal} signal
 * @property {string} [token]
 * @property {object} [body]
 * @property {boolean} [background] Made to keep up with a game, not because the person did something.
 * @property {number} [after] Makes it a long poll, for a version above this one.
 * @property {string} [key] The Idempotency-Key of a change that was saved, to be repeated after a reload.
 * @property {number} [tries] How often to try, if not for ever.
 */

/** @typedef {{status: number, body: unknown, milliseconds: number}} Reply */
/** @typedef {Call & {url: string, reply?: Reply}} Exchange */
/** @typedef {"up" | "lost" | "busy"} Connection */

const PATIENCE_MS = 15_000;
/** Short, since a poll that is overdue is the only sign of a connection that has gone silent. */
const LONG_POLL_SECONDS = 8;
const BACKGROUND_PATIENCE_MS = 7000;
const TRIES_AFTER_A_500 = 3;
/** A longer wait is a limit on what the person does, which they should be told. */
const LONGEST_WAIT_SECONDS = 15;

/** Set these to watch the traffic. */
export const observer = {
  /** @type {(exchange: Exchange) => void} */
  exchange: () => {},
  /** @type {(connection: Connection) => void} */
  connection: () => {},
};

/** The service's refusal, from its problem+json. A 409 brings the present game with it. Status 0 is no answer. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, game?: Game}} [body]
   * @param {number} [retryAfter] In seconds.
   */
  constructor(status, body, retryAfter) {
    super(body?.detail ?? `The service answered with status ${status}.`);
    this.status = status;
    this.code = body?.code;
    this.game = body?.game;
    this.retryAfter = retryAfter;
  }
}

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const isRefusal = (error, ...statuses) => error instanceof Problem && statuses.includes(error.status);

/** For a request that outlives the visit to its game. */
export const NEVER_ABORTED = new AbortController().signal;

/** @param {string} path */
export function urlOf(path) {
  return new URL(path, document.baseURI).href;
}

/**
 * @template T
 * @param {Call} call
 * @returns {Promise<T>}
 */
export async function send(call) {
  const exchange = { ...call, url: urlOf(call.path), key: call.method === "POST" ? (call.key ?? newKey()) : undefined };
  if (!call.background) observer.exchange(exchange);
  for (let tries = 1; ; tries++) {
    // A repeated poll does not wait, so that the connection is known to be back as soon as it is.
    const reply = await attempt(tries === 1 ? exchange : { ...exchange, after: undefined });
    call.signal.throwIfAborted();
    if (tries === call.tries || (reply && !worthRepeating(reply, tries))) {
      observer.connection("up");
      if (!call.background) observer.exchange({ ...exchange, reply });
      if (!reply || reply.status >= 400) throw new Problem(reply?.status ?? 0, reply?.body, reply?.retryAfter);
      return reply.body;
    }
    observer.connection(reply?.retryAfter ? "busy" : "lost");
    const backoff = Math.min(5000, 250 * 2 ** tries) * (0.5 + Math.random() / 2);
    await pause(reply?.retryAfter ? reply.retryAfter * 1000 : backoff);
    call.signal.throwIfAborted();
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * One try. Gives nothing if no whole reply came, in which case the request may or may not have been applied.
 * @param {Exchange} exchange
 */
async function attempt({ method, url, token, key, body, signal, background, after }) {
  const headers = new Headers({ Accept: "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  const wait = after ? LONG_POLL_SECONDS : 0;
  const timeout = AbortSignal.timeout((background ? BACKGROUND_PATIENCE_MS : PATIENCE_MS) + wait * 1000);
  const request = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.any([signal, timeout]) };
  const start = performance.now();
  try {
    // Through the cache, one tab's poll would queue behind another's.
    const cache = background ? "no-store" : "default";
    const response = await fetch(wait ? `${url}?after=${after}&wait=${wait}` : url, { ...request, cache });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      body: (response.ok && response.status !== 204) || isJson ? await response.json() : undefined,
      retryAfter: Number(response.headers.get("Retry-After")),
      milliseconds: Math.round(performance.now() - start),
    };
  } catch {
    return undefined;
  }
}

/**
 * @param {{status: number, retryAfter: number}} reply
 * @param {number} tries
 */
function worthRepeating({ status, retryAfter }, tries) {
  if (status === 429) return !(retryAfter > LONGEST_WAIT_SECONDS);
  return status > 500 || (status === 500 && tries < TRIES_AFTER_A_500);
}

/** crypto.randomUUID would do, but plain http origins lack it. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
