/** The rules of the game: seats, cells and positions. */
@NullMarked
package dev.dropfour.rules;

import org.jspecify.annotations.NullMarked;
