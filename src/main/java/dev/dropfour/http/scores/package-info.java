/** The routes of scoreboards. */
@NullMarked
package dev.dropfour.http.scores;

import org.jspecify.annotations.NullMarked;
