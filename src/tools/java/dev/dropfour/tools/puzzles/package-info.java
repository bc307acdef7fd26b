/** Mines, grades and proves the puzzles. */
@NullMarked
package dev.dropfour.tools.puzzles;

import org.jspecify.annotations.NullMarked;
