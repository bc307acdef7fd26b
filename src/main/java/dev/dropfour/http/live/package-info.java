/** Server-sent events and long polls, which hold no thread while they wait. */
@NullMarked
package dev.dropfour.http.live;

import org.jspecify.annotations.NullMarked;
