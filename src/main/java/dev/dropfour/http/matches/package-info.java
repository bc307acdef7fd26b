/** The route of quick match. */
@NullMarked
package dev.dropfour.http.matches;

import org.jspecify.annotations.NullMarked;
