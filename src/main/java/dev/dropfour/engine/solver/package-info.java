/** Exact search, its table and the opening book. */
@NullMarked
package dev.dropfour.engine.solver;

import org.jspecify.annotations.NullMarked;
