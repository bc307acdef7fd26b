/** The routes of games. */
@NullMarked
package dev.dropfour.http.games;

import org.jspecify.annotations.NullMarked;
