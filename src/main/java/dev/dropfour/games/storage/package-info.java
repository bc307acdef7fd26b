/** A game's row, and the one commit that changes it. */
@NullMarked
package dev.dropfour.games.storage;

import org.jspecify.annotations.NullMarked;
