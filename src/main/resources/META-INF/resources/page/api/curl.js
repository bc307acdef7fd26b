// A request as a command to paste into a shell. Secrets become variables, so the page is safe to show or share.

/** @import { Exchange } from "./http.js" */

const LINE_WIDTH = 52;

/** @param {Exchange} exchange */
export function asCurl({ method, url, token, key, body }) {
  const implied = method === (body ? "POST" : "GET");
  const lines = [`curl ${implied ? "" : `-X ${method} `}${quote(url)}`];
  if (token) lines.push('-H "Authorization: Bearer $TOKEN"');
  // Without a token the key is itself a secret: repeating it would fetch the seat's token.
  if (token && key) lines.push(`-H ${quote(`Idempotency-Key: ${key}`)}`);
  if (body) {
    const json = quote(JSON.stringify(body, hideSecrets)).replace('"invite":"$INVITE"', () => `"invite":"'"$INVITE"'"`);
    lines.push("-H 'Content-Type: application/json'", `-d ${json}`);
  }
  return lines.join(" \\\n  ");
}

/**
 * The command with the lines that set its variables, so that it runs as pasted.
 * @param {Exchange} exchange
 */
export function asScript(exchange) {
  const settings = Object.entries(secretsOf(exchange)).map(([name, value]) => `${name}=${quote(value)}`);
  return [...settings, asCurl(exchange)].join("\n");
}

/**
 * The variables that the command uses, and their values.
 * @param {Exchange} exchange
 * @returns {Record<string, string>}
 */
export function secretsOf({ token, body }) {
  return { ...(token && { TOKEN: token }), ...(body && "invite" in body && { INVITE: String(body.invite) }) };
}

/**
 * A reply's JSON, compactly: short fields share a line, and each row of a board or item of a list has its own.
 * @param {unknown} body
 */
export function asJson(body) {
  const fields = Object.entries(body ?? {}).map(([name, value]) => {
    const tall = Array.isArray(value) && value.some((item) => typeof item !== "number");
    const text = tall
      ? `[\n${value.map((item) => `    ${inline(item)}`).join(",\n")}\n  ]`
      : inline(hideSecrets(name, value));
    return `"${name}": ${text}`;
  });
  /** @type {string[]} */
  const lines = [];
  for (const field of fields) {
    const fits = lines.length && `${lines.at(-1)}, ${field}`.length <= LINE_WIDTH;
    lines.push(fits ? `${lines.pop()}, ${field}` : field);
  }
  return `{ ${lines.join(",\n  ")} }`;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function hideSecrets(name, value) {
  return name === "token" || name === "invite" ? `$${name.toUpperCase()}` : value;
}

/**
 * JSON on one line, with spaces at which it can wrap.
 * @param {unknown} value
 */
function inline(value) {
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}

/** @param {string} text */
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
