/** Reading bodies, queries and headers strictly. */
@NullMarked
package dev.dropfour.http.input;

import org.jspecify.annotations.NullMarked;
