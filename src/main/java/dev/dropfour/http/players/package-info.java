/** The routes of players, their tokens and the leaderboard. */
@NullMarked
package dev.dropfour.http.players;

import org.jspecify.annotations.NullMarked;
