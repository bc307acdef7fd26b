/** The routes of positions and their pictures. */
@NullMarked
package dev.dropfour.http.positions;

import org.jspecify.annotations.NullMarked;
