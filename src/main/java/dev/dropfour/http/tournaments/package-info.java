/** The routes of tournaments. */
@NullMarked
package dev.dropfour.http.tournaments;

import org.jspecify.annotations.NullMarked;
