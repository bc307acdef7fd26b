/** Server-sent events and long polls, which hold no thread while they wait. */
@NullMarked
package dev.dropfour.http.stream;

import org.jspecify.annotations.NullMarked;
