/** Guests, tokens, a player's own record, and erasure. */
@NullMarked
package dev.dropfour.players;

import org.jspecify.annotations.NullMarked;
