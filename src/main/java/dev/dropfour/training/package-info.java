/** What a player learns: their progress in games, and their record in puzzles. */
@NullMarked
package dev.dropfour.training;

import org.jspecify.annotations.NullMarked;
