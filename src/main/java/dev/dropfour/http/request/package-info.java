/** What callers send, read strictly: input is never guessed at. */
@NullMarked
package dev.dropfour.http.request;

import org.jspecify.annotations.NullMarked;
