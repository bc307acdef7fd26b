/** Puzzles that were proven offline: finding one, and checking an attempt. Nothing here searches. */
@NullMarked
package dev.dropfour.puzzles;

import org.jspecify.annotations.NullMarked;
