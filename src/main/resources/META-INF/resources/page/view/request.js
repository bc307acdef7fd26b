// The last request as a curl command, with its reply.

import { asCurl, asJson } from "../api/curl.js";
import { state } from "../game/state.js";
import { byId, copyOnPress, setText } from "./dom.js";

copyOnPress("copy-curl", () => byId("curl").textContent ?? "");
copyOnPress("copy-token", () => `TOKEN='${state.exchange?.token}'`);

export function drawRequest() {
  const { exchange } = state;
  if (!exchange) return;
  const { reply } = exchange;
  setText("curl", asCurl(exchange));
  setText("reply-status", reply ? `${reply.status} in ${reply.milliseconds} ms` : "waiting…");
  setText("reply", reply?.body ? asJson(reply.body) : "");
  byId("reply-status").classList.toggle("refused", (reply?.status ?? 0) >= 400);
  byId("copy-token").hidden = !exchange.token;
}
