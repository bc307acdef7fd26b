import { callDropfour } from "./dropfour.js";
import { gameMessage, puzzleMessage, standing } from "./view.js";

/** @import { Context } from "./interactions.js" */
/** @import { Rating } from "./view.js" */

/**
 * @typedef {object} Command
 * @property {string} description
 * @property {object[]} [options]
 * @property {boolean} [isPrivate] only its sender sees the reply
 * @property {(context: Context, options: Record<string, any>) => Promise<unknown>} run
 */

const [STRING, BOOLEAN, USER] = [3, 5, 6];
const LEVELS = ["easy", "medium", "hard", "perfect"].map((level) => ({ name: level, value: level }));

/** @type {Record<string, Command>} Each server has its own ratings: its id is their ladder. */
export const COMMANDS = {
  play: {
    description: "Play Connect Four against the computer",
    options: [{ type: STRING, name: "level", description: "Medium unless you choose", choices: LEVELS }],
    run: (context, { level = "medium" }) => start(context, { yellow: { computer: level } }),
  },

  challenge: {
    description: "Challenge someone to Connect Four",
    options: [
      { type: USER, name: "opponent", description: "Anyone may accept unless you choose" },
      { type: BOOLEAN, name: "rated", description: "A rated game has no hints. It is rated unless you say no" },
    ],
    async run(context, { opponent, rated = true }) {
      if (opponent === context.user.player) return context.show({ content: "You cannot challenge yourself." });
      const rating = rated && { rated, ladder: context.guild };
      await start(context, { yellow: { open: true, player: opponent }, first: "random", ...rating });
      // The board came as an edit, which notifies nobody.
      return opponent && context.followUp({ content: `<@${opponent}>, you have been challenged.`, ping: opponent });
    },
  },

  rank: {
    description: "Show your rating in this server",
    isPrivate: true,
    async run({ env, guild, user, show }) {
      /** @type {{ ratings?: (Rating & { ladder: string })[] }} */
      const { ratings } = await callDropfour(env, `GET /v1/players/${user.player}`);
      const rating = ratings?.find(({ ladder }) => ladder === guild);
      return show({
        content: rating ? standing({ ...rating, ...user }) : "Finish a rated /challenge to get a rating.",
      });
    },
  },

  leaderboard: {
    description: "Show this server's best players",
    async run({ env, guild, show }) {
      const { entries } = await callDropfour(env, `GET /v1/leaderboard?ladder=${guild}&limit=10`);
      return show({ content: entries.map(standing).join("\n") || "Nobody has finished a rated game here yet." });
    },
  },

  puzzle: {
    description: "Solve today's puzzle",
    isPrivate: true,
    async run({ env, show }) {
      const puzzle = await callDropfour(env, "GET /v1/puzzles/daily");
      return show(await puzzleMessage(env, puzzle.id, "", puzzle));
    },
  },
};

/**
 * Creates a game and shows it. The game is told where, so that a webhook can find its board.
 * @param {Context} context
 * @param {object} terms
 */
async function start({ env, id, guild, user, show }, terms) {
  const turnSeconds = Number(env.TURN_SECONDS || 300);
  const remindSeconds = Math.min(60, Math.floor(turnSeconds / 2));
  const wanted = { red: user, label: `discord/${guild}`, turnSeconds, remindSeconds, ...terms };
  const game = await callDropfour(env, "POST /v1/games", wanted, id);
  const message = await show(await gameMessage(env, game));
  await callDropfour(env, `PUT /v1/games/${game.id}/metadata`, { channel: message.channel_id, message: message.id });
}
