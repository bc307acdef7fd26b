/** Keeps tournaments, and runs them. */
@NullMarked
package dev.dropfour.tournaments;

import org.jspecify.annotations.NullMarked;
