// A game's label says where it is being played, so an event needs no look-up to find its chat.

/**
 * Matches every game in the chat, as a filter.
 * @param {number} chat
 */
export const chatLabel = (chat) => `telegram/${chat}`;

/**
 * @param {number} chat
 * @param {number} message the one that asked for the game
 */
export const gameLabel = (chat, message) => `${chatLabel(chat)}/${message}`;

/** @param {string} label */
export function placeOf(label) {
  const match = /^telegram\/(-?\d+)\/(\d+)$/.exec(label);
  return match && { chat: Number(match[1]), message: Number(match[2]) };
}
