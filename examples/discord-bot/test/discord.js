import assert from "node:assert/strict";
import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { serve } from "srvx";

const EPHEMERAL = 64;
const APPLICATION = "42";

/** A stand-in for Discord on loopback. It signs interactions, keeps what the bot sends, and refuses what Discord would. */
export class Discord {
  token = "the-bots-token";
  /** What the bot has posted, as edits have left it. */
  messages = [];
  commands = [];
  /** Each way in which the bot has broken a limit. */
  faults = [];
  /** So many calls from now on get a 429. */
  limited = 0;
  #limitedUntil = 0;
  #keys = generateKeyPairSync("ed25519");
  /** The message of each acknowledged interaction, by its token. */
  #originals = new Map();
  #events = new EventEmitter();
  #server = serve({ hostname: "127.0.0.1", port: 0, silent: true, fetch: (request) => this.#serve(request) });
  #endpoint;
  // Discord never reuses an id, and the service remembers keys and ratings from one run of the tests to the next.
  #lastId = BigInt(Date.now()) << 20n;

  /** Gives the settings with which a bot at that address talks to this stand-in. */
  async start(endpoint) {
    this.#endpoint = endpoint;
    const key = Buffer.from(this.#keys.publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");
    const root = (await this.#server.ready()).url.replace(/\/$/, "");
    return { DISCORD_PUBLIC_KEY: key, DISCORD_TOKEN: this.token, DISCORD_API_ROOT: root };
  }

  newId() {
    return String(++this.#lastId);
  }

  /** Posts an interaction, and allows three seconds for the answer. */
  post(interaction, tamper = (body) => body) {
    const body = JSON.stringify(interaction);
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey).toString("hex");
    const headers = { "X-Signature-Ed25519": signature, "X-Signature-Timestamp": timestamp };
    return fetch(this.#endpoint, { method: "POST", headers, body: tamper(body), signal: AbortSignal.timeout(3000) });
  }

  /** Sends a registered command in a server's one channel, and gives the reply once it is filled. */
  async command(guild, user, name, chosen = {}) {
    const { options: known = [] } = this.commands.find((command) => command.name === name);
    const options = Object.entries(chosen).map(([name, value]) => ({ ...known.find((o) => o.name === name), value }));
    const { token, answer } = await this.#interact(2, guild, user, { name, options });
    assert.equal(answer.type, 5);
    const message = this.#add(guild, { flags: answer.data.flags });
    this.#originals.set(token, message);
    return this.until(() => message.content && message);
  }

  /** Presses a button. Gives what the presser alone is told, or nothing once the message has been edited. */
  async press(message, user, label) {
    const { custom_id, disabled } = message.buttons.find((button) => button.label === label);
    assert(!disabled, `${label} is disabled`);
    const { edits } = message;
    const { token, answer } = await this.#interact(3, message.channel_id, user, { custom_id });
    assert.equal(answer.type, 6);
    this.#originals.set(token, message);
    const told = () => this.messages.find((other) => other.token === token && other.flags === EPHEMERAL);
    await this.until(() => told() || message.edits > edits);
    return told()?.content;
  }

  /** As after 15 minutes. */
  expireTokens() {
    this.#originals.clear();
  }

  async until(find, signal = AbortSignal.timeout(30_000)) {
    while (!find()) await once(this.#events, "change", { signal });
    return find();
  }

  async #interact(type, guild_id, user, data) {
    const token = randomUUID();
    const interaction = {
      type,
      id: this.newId(),
      application_id: APPLICATION,
      token,
      guild_id,
      member: { user },
      data,
    };
    return { token, answer: await (await this.post(interaction)).json() };
  }

  async #serve(request) {
    if (Date.now() < this.#limitedUntil) this.faults.push("It did not wait after a 429");
    if (this.limited > 0) {
      this.limited--;
      this.#limitedUntil = Date.now() + 900;
      return Response.json({ retry_after: 1 }, { status: 429, headers: { "Retry-After": "1" } });
    }
    try {
      const result = await this.#call(request);
      return Response.json(result ?? { message: "Unknown" }, { status: result ? 200 : 404 });
    } catch ({ message }) {
      this.faults.push(message);
      return Response.json({ message }, { status: 400 });
    } finally {
      this.#events.emit("change");
    }
  }

  async #call(request) {
    const [, kind, id, ...rest] = new URL(request.url).pathname.split("/");
    if (kind !== "webhooks") assert.equal(request.headers.get("Authorization"), `Bot ${this.token}`);
    const route = `${request.method} ${kind}`;
    if (route === "GET applications") return { id: APPLICATION };
    if (route === "PUT applications") return this.#register(await request.json());
    const fields = await messageIn(request);
    const original = this.#originals.get(rest[0]);
    if (route === "PATCH webhooks") return edit(original, fields);
    if (route === "POST webhooks") return original && this.#add(original.channel_id, { ...fields, token: rest[0] });
    const inChannel = this.messages.filter((message) => message.channel_id === id);
    if (route === "PATCH channels") {
      return edit(
        inChannel.find((message) => message.id === rest[1]),
        fields,
      );
    }
    assert.equal(route, "POST channels");
    return inChannel.find(({ nonce }) => fields.enforce_nonce && nonce === fields.nonce) ?? this.#add(id, fields);
  }

  #register(commands) {
    for (const { name, description } of commands.flatMap((command) => [command, ...(command.options ?? [])])) {
      assert(/^[a-z-]{1,32}$/.test(name) && /^.{1,100}$/.test(description), `The definition of ${name}`);
    }
    this.commands = commands;
    return commands;
  }

  #add(channel_id, fields) {
    const message = { id: this.newId(), channel_id, edits: 0, ...fields };
    this.messages.push(message);
    return message;
  }
}

const edit = (message, fields) => message && Object.assign(message, fields, { edits: message.edits + 1 });

async function messageIn(request) {
  const form = request.headers.get("Content-Type").startsWith("multipart/") ? await request.formData() : null;
  const { components, ...fields } = form ? JSON.parse(form.get("payload_json")) : await request.json();
  const buttons = components?.flatMap((row) => row.components);
  const ids = buttons?.map((button) => button.custom_id) ?? [];
  assert(fields.content.length > 0 && fields.content.length <= 2000, "The length of the content");
  assert((fields.nonce ?? "").length <= 25, "The length of the nonce");
  assert((components ?? []).length <= 5, "Five rows");
  for (const row of components ?? []) assert(row.components.length > 0 && row.components.length <= 5, "Five a row");
  assert(ids.every((id) => id.length <= 100) && new Set(ids).size === ids.length, "Short and unique button ids");
  if (!form) return { ...fields, ...(buttons && { buttons }) };
  const file = form.get("files[0]");
  assert.deepEqual(fields.attachments, [{ id: 0, filename: file.name }], "Or the old picture would stay");
  return { ...fields, buttons, picture: Buffer.from(await file.arrayBuffer()).toString("latin1") };
}
