// An OpenID Connect provider for trying sign-in. It takes any name with any password, so it listens on loopback only.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import Provider from "oidc-provider";
import { CLIENTS, ISSUER, REDIRECT } from "./settings.js";

const HOUR = 3600;
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

const provider = new Provider(ISSUER.origin, {
  clients: Object.values(CLIENTS).map((client_id) => ({
    client_id,
    application_type: "native",
    token_endpoint_auth_method: "none",
    redirect_uris: [REDIRECT],
  })),
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  cookies: { keys: [randomUUID()] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, Session: HOUR },
});

provider.listen(Number(ISSUER.port), "127.0.0.1", () => console.log(`The provider is ready at ${ISSUER.origin}.`));
