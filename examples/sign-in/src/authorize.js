import withCookies from "fetch-cookie";
import * as openid from "openid-client";
import { CLIENTS, ISSUER, REDIRECT } from "./settings.js";

/**
 * Gets an ID token by the authorization code flow with PKCE, as a phone's sign-in library does.
 * @param {string} user
 * @param {string} [client]
 * @returns {Promise<{ idToken?: string, nonce: string }>} the body for `POST /v1/sessions`
 */
export async function authorize(user, client = CLIENTS.ours) {
  const overHttp = { execute: [openid.allowInsecureRequests] };
  const provider = await openid.discovery(ISSUER, client, undefined, openid.None(), overHttp);
  const nonce = openid.randomNonce();
  const verifier = openid.randomPKCECodeVerifier();
  const start = openid.buildAuthorizationUrl(provider, {
    redirect_uri: REDIRECT,
    scope: "openid",
    nonce,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });
  const checks = { pkceCodeVerifier: verifier, expectedNonce: nonce };
  const tokens = await openid.authorizationCodeGrant(provider, await fillInForms(start, user), checks);
  return { idToken: tokens.id_token, nonce };
}

/**
 * Does what the user does in the browser: logs in and consents. It gives the link that leads back to the app.
 * @param {URL} url
 * @param {string} login
 */
async function fillInForms(url, login) {
  const browse = withCookies(fetch);
  while (url.origin === ISSUER.origin) {
    let reply = await browse(url, { redirect: "manual" });
    const [, prompt] = /name="prompt" value="(\w+)"/.exec(await reply.text()) ?? [];
    if (prompt) {
      const body = new URLSearchParams({ prompt, login, password: "any" });
      reply = await browse(url, { method: "POST", body, redirect: "manual" });
    }
    const next = reply.headers.get("Location");
    if (!next) throw new Error(`The provider answered ${reply.status} at ${url.pathname}.`);
    url = new URL(next, url);
  }
  return url;
}
