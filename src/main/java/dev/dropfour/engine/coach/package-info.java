/** Turns the solver's numbers into advice: hints with their reasons, analysis, and the review of a game. */
@NullMarked
package dev.dropfour.engine.coach;

import org.jspecify.annotations.NullMarked;
