// The last request as a curl command, with its reply.

import { asCurl, asJson, asScript, secretsOf } from "../api/curl.js";
import { state } from "../game/state.js";
import { byId, copyOnPress, setText } from "./dom.js";

copyOnPress("copy-curl", () => (state.exchange ? asScript(state.exchange) : ""));

export function drawRequest() {
  const { exchange } = state;
  if (!exchange) return;
  const { reply } = exchange;
  setText("curl", asCurl(exchange));
  setText("reply-status", reply ? `${reply.status} in ${reply.milliseconds} ms` : "waiting…");
  setText("reply", reply?.body ? asJson(reply.body) : "");
  byId("reply-status").classList.toggle("refused", (reply?.status ?? 0) >= 400);
  const secrets = Object.keys(secretsOf(exchange)).map((name) => `$${name}`);
  const hidden = `${secrets.join(" and ")} ${secrets.length > 1 ? "stand for secrets" : "stands for a secret"} of yours`;
  setText(
    "secrets",
    secrets.length ? `${hidden}. Copy puts in the real thing, so paste it only into your own shell.` : "",
  );
}
