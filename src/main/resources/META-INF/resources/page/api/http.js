// Sends a request until it is answered. A repeated POST carries the same Idempotency-Key, so it is applied once.

/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Call
 * @property {"GET" | "POST" | "DELETE"} method
 * @property {string} path
 * @property {AbortSignal} signal
 * @property {string} [token]
 * @property {object} [body]
 * @property {boolean} [background] Made to keep up with a game, not because the person did something.
 */

/** @typedef {{status: number, body: unknown, milliseconds: number}} Reply */
/** @typedef {Call & {url: string, key?: string, reply?: Reply}} Exchange */
/** @typedef {"up" | "lost" | "busy"} Connection */

const PATIENCE_MS = 15_000;
export const LONG_POLL_SECONDS = 25;
const TRIES_AFTER_A_500 = 3;

/** Set these to watch the traffic. */
export const observer = {
  /** @type {(exchange: Exchange) => void} */
  exchange: () => {},
  /** @type {(connection: Connection) => void} */
  connection: () => {},
};

/** The service's refusal, from its problem+json. A 409 brings the present game with it. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, game?: Game}} [body]
   */
  constructor(status, body) {
    super(body?.detail ?? `The service answered with status ${status}.`);
    this.status = status;
    this.code = body?.code;
    this.game = body?.game;
  }
}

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
  const exchange = { ...call, url: urlOf(call.path), key: call.method === "POST" ? newKey() : undefined };
  if (!call.background) observer.exchange(exchange);
  for (let tries = 1; ; tries++) {
    const reply = await attempt(exchange);
    call.signal.throwIfAborted();
    if (reply && !worthRepeating(reply.status, tries)) {
      observer.connection("up");
      if (!call.background) observer.exchange({ ...exchange, reply });
      if (reply.status >= 400) throw new Problem(reply.status, reply.body);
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
async function attempt({ method, url, token, key, body, signal, background }) {
  const headers = new Headers({ Accept: "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  const timeout = AbortSignal.timeout(PATIENCE_MS + (background ? LONG_POLL_SECONDS * 1000 : 0));
  const request = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.any([signal, timeout]) };
  const start = performance.now();
  try {
    const response = await fetch(url, request);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      body: response.ok || isJson ? await response.json() : undefined,
      retryAfter: Number(response.headers.get("Retry-After")),
      milliseconds: Math.round(performance.now() - start),
    };
  } catch {
    return undefined;
  }
}

/**
 * @param {number} status
 * @param {number} tries
 */
function worthRepeating(status, tries) {
  return status === 429 || status > 500 || (status === 500 && tries < TRIES_AFTER_A_500);
}

/** crypto.randomUUID would do, but plain http origins lack it. */
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
