import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** A stand-in for Telegram's Bot API on loopback: it delivers updates, and keeps what the bot sends. */
export class Telegram {
  /** What the bot has posted, as edits have left it. */
  messages = [];
  /** How many pictures the bot has sent, whether or not they were taken. */
  uploads = 0;
  #floods = new Map();
  #answers = new Map();
  #updates = [];
  #events = new EventEmitter();
  #server = createServer((request, response) => this.#serve(request, response));
  // Telegram never reuses an id, and the service remembers keys from one run of the tests to the next.
  #lastId = Date.now();

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  newChat() {
    return { id: -++this.#lastId, type: "group" };
  }

  /** Answers 429 to the chat's next message or edit, and to any that comes before its time is up. */
  flood(chat, seconds) {
    this.#floods.set(chat.id, { seconds });
  }

  /** The update for a command that someone types. */
  command(chat, from, text) {
    const entities = [{ type: "bot_command", offset: 0, length: text.split(" ")[0].length }];
    return { update_id: ++this.#lastId, message: { message_id: ++this.#lastId, date: 1, chat, from, text, entities } };
  }

  /** The update for a press of a button, as the message shows it now. */
  press(message, from, text) {
    const { callback_data: data } = message.buttons.find((button) => button.text === text);
    const { message_id, chat } = message;
    const callback_query = { id: String(++this.#lastId), from, data, message: { message_id, chat, date: 1 } };
    return { update_id: ++this.#lastId, callback_query };
  }

  /** Delivers an update. Gives the bot's answer to a press, or its message after a command. */
  deliver(update) {
    const id = update.callback_query?.id;
    this.#answers.delete(id);
    const answered = id ? this.#until(() => this.#answers.get(id)) : this.nextMessage(update.message.chat);
    this.#updates.push(update);
    this.#events.emit("change");
    return answered;
  }

  nextMessage(chat) {
    const seen = this.messages.length;
    return this.#until(() => this.messages.slice(seen).find((message) => message.chat.id === chat.id));
  }

  async #until(find, signal = AbortSignal.timeout(30_000)) {
    while (!find()) await once(this.#events, "change", { signal });
    return find();
  }

  async #serve(request, response) {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    try {
      const call = await parameters(request);
      if (call.photo ?? call.media) this.uploads++;
      this.#checkFlood(Number(call.chat_id));
      const result = await this.#call(request.url.split("/").at(-1), call, gone.signal);
      response.end(JSON.stringify({ ok: true, result }));
    } catch ({ message: description, cause: parameters }) {
      const error_code = parameters?.retry_after ? 429 : 400;
      response.writeHead(error_code).end(JSON.stringify({ ok: false, error_code, description, parameters }));
    }
    this.#events.emit("change");
  }

  #checkFlood(chat) {
    const flood = this.#floods.get(chat);
    if (!flood) return;
    flood.until ??= Date.now() + 1000 * flood.seconds;
    const retry_after = Math.ceil((flood.until - Date.now()) / 1000);
    if (retry_after > 0) throw new Error(`Too Many Requests: retry after ${retry_after}`, { cause: { retry_after } });
  }

  async #call(method, call, signal) {
    switch (method) {
      case "getMe":
        return { id: 1, is_bot: true, first_name: "Dropfour", username: "dropfour_bot" };
      case "deleteWebhook":
        return true;
      case "getUpdates":
        await this.#until(() => this.#updates.length, signal);
        return this.#updates.splice(0);
      case "answerCallbackQuery":
        if (call.text?.length > 200) throw new Error("Bad Request: MESSAGE_TOO_LONG");
        this.#answers.set(call.callback_query_id, call);
        return true;
      case "sendMessage":
      case "sendPhoto": {
        const message = { message_id: ++this.#lastId, chat: { id: Number(call.chat_id), type: "group" } };
        this.messages.push({ ...message, ...content(call, call), replyTo: call.reply_parameters?.message_id });
        return message;
      }
      case "editMessageMedia": {
        const message = this.messages.find(({ message_id }) => message_id === Number(call.message_id));
        const edited = { ...message, ...content(call, call.media) };
        if (JSON.stringify(edited) === JSON.stringify(message)) throw new Error("Bad Request: message is not modified");
        Object.assign(message, edited);
        return true;
      }
      default:
        throw new Error(`Not Found: ${method}`);
    }
  }
}

function content(call, media) {
  const buttons = call.reply_markup?.inline_keyboard.flat() ?? [];
  if (buttons.some((button) => Buffer.byteLength(button.callback_data) > 64)) {
    throw new Error("Bad Request: BUTTON_DATA_INVALID");
  }
  const attachment = (media.photo ?? media.media)?.replace("attach://", "");
  return { text: media.text ?? media.caption, parseMode: media.parse_mode, picture: call[attachment], buttons };
}

/** A call is JSON, or multipart when it uploads a file. Node's own form reader refuses grammY's unquoted file names. */
async function parameters(request) {
  const body = await buffer(request);
  const boundary = /boundary=(.+)/.exec(request.headers["content-type"])?.[1];
  if (!boundary) return JSON.parse(body.toString() || "{}");
  const parts = body.toString("latin1").split(`--${boundary}`).slice(1, -1);
  return Object.fromEntries(
    parts.map((part) => {
      const [, headers, value] = /^(.*?)\r\n\r\n(.*)\r\n$/s.exec(part);
      const [, name] = /name="(.*?)"/.exec(headers);
      const bytes = Buffer.from(value, "latin1");
      if (headers.includes("filename=")) return [name, bytes];
      return [name, ["media", "reply_markup"].includes(name) ? JSON.parse(bytes) : bytes.toString()];
    }),
  );
}
