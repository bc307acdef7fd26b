/** The routes of puzzles. */
@NullMarked
package dev.dropfour.http.puzzles;

import org.jspecify.annotations.NullMarked;
