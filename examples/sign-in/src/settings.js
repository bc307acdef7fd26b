export const ISSUER = new URL(process.env.ISSUER || "http://127.0.0.1:9000");

/** An ID token's audience is the id of the client that asked for it. */
export const CLIENTS = { ours: "my-app", other: "another-app" };

/** The link that would open the app on a phone. */
export const REDIRECT = "com.example.app:/signed-in";
