export const SERVICE = process.env.DROPFOUR_URL ?? "http://127.0.0.1:8080/";

/** Calls the API as another client would: `call("POST v1/games", { body })`. */
export async function call(route, { token, body } = {}) {
  const [method, path] = route.split(" ");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(new URL(path, SERVICE), { method, headers, body: body && JSON.stringify(body) });
  return response.status === 204 ? undefined : response.json();
}

export const linkTo = ({ id, invite }) => `${SERVICE}#game=${id}&invite=${invite}`;
