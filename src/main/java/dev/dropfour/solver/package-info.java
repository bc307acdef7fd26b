/** Exact search, its table and the opening book. */
@NullMarked
package dev.dropfour.solver;

import org.jspecify.annotations.NullMarked;
