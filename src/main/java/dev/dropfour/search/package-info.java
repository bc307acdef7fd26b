/** The solver's threads and table, shared fairly between clients. */
@NullMarked
package dev.dropfour.search;

import org.jspecify.annotations.NullMarked;
