/** Quick match. */
@NullMarked
package dev.dropfour.matchmaking;

import org.jspecify.annotations.NullMarked;
