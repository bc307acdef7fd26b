// Signs a user in to the provider, and prints the body for POST /v1/sessions.
import { authorize } from "./authorize.js";

const user = process.argv[2];
if (user) {
  console.log(JSON.stringify(await authorize(user)));
} else {
  console.error("Name the user, as in: node login.js ann");
  process.exitCode = 1;
}
