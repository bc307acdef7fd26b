/** The rules of tournaments: pairings, matches and standings, as pure functions. */
@NullMarked
package dev.dropfour.tournament;

import org.jspecify.annotations.NullMarked;
