/** The service's time. */
@NullMarked
package dev.dropfour.http.time;

import org.jspecify.annotations.NullMarked;
