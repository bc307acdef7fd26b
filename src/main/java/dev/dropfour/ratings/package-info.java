/** Glicko-2 ratings, and the ladders that rank them. */
@NullMarked
package dev.dropfour.ratings;

import org.jspecify.annotations.NullMarked;
