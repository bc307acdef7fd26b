/** Dropfour. The packages below import only from those before them: rules, solver, coach, computer, render, game, store, live, play, http. */
@NullMarked
package dev.dropfour;

import org.jspecify.annotations.NullMarked;
