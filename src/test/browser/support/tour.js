import { call, linkTo } from "./service.js";
import { atOneScreen } from "./visit.js";

const LONG_NAME = "Bartholomew Featherstonehaugh";
const QUICK_MATCH = { rated: true, clock: { initialSeconds: 180, incrementSeconds: 2 } };

/** Takes one person through every screen of the page, and calls `look` with them and each screen's name. */
export async function tour(test, options, look) {
  const ann = await atOneScreen(test, "121212", options);
  const { token } = await call("POST v1/guests", { body: { name: LONG_NAME } });
  const stop = (screen) => look(ann, screen);
  await alone(ann, stop);
  await withAFriend(ann, token, stop);
  await inAMatch(ann, token, stop);
}

async function alone(ann, stop) {
  await ann.page.getByRole("switch", { name: "Analysis" }).click();
  await ann.counts(".chip", 7);
  await ann.press("Hint");
  await ann.counts(".advised", 1);
  for (const theme of ["yellow-blue", "colorblind", "classic"]) {
    await ann.page.locator(`[value=${theme}]`).check();
    await stop(`advice-${theme}`);
  }
  await ann.play("72");
  await ann.press("Previous move");
  await ann.sees("#verdict", /^Move 7/);
  await stop("review");
  await ann.press("Share replay");
  await ann.page.locator("#replay-picture").evaluate((picture) => picture.decode());
  await stop("replay");
  await ann.press("Close");

  await ann.chooseBoard("9 × 7");
  await ann.choose("Your level");
  await ann.play("5");
  await ann.seesDiscs(2);
  await ann.counts(".chip", 9);
  await stop("choices");
  await ann.chooseBoard("7 × 6");
  await ann.page.getByRole("switch", { name: "Analysis" }).click();

  await ann.press(/^Daily puzzle/);
  await ann.sees("#status", /^Win in/);
  await stop("puzzle");
}

async function withAFriend(ann, token, stop) {
  await ann.press(/^A friend/);
  await ann.page.getByLabel("Your name").fill("Ann");
  await stop("greeting");
  await ann.press("Get a link");
  await ann.sees("#status", /Waiting/);
  await stop("invitation");

  const game = await call("POST v1/games", { token, body: { yellow: { open: true } } });
  await ann.page.goto(linkTo(game));
  await ann.sees("#greeting-title", /invites you/);
  await stop("invited");
  await ann.join("Ann");
  await call(`POST v1/games/${game.id}/moves`, { token, body: { column: 4 } });
  await call(`POST v1/games/${game.id}/draw`, { token });
  await ann.sees("#question-text", /offers a draw/);
  await ann.counts("#my-games li", 2);
  await stop("offer");
}

async function inAMatch(ann, token, stop) {
  await ann.press(/^Quick match Rated/);
  await stop("match-greeting");
  await ann.press("Find an opponent");
  await ann.sees("#deadline", /to wait$/);
  await stop("looking");
  const { id, first, seats } = await call("POST v1/matches", { token, body: QUICK_MATCH });
  const reply = () => call(`POST v1/games/${id}/moves`, { token, body: { column: 3 } });
  if (first === seats[0]) await reply();
  await ann.play("4");
  await ann.sees("#status", /to move/);
  await ann.counts("#offer-draw[aria-disabled=false]", 1);
  await reply();
  await ann.sees("#status", "Your move");
  await stop("match");
  await call(`POST v1/games/${id}/resign`, { token });
  await call(`POST v1/games/${id}/rematch`, { token });
  await ann.sees("#question-text", /wants a rematch/);
  await stop("rematch");
  await ann.press("Leaderboard");
  await ann.counts("#ladder .you", 1);
  await stop("leaderboard");
}
