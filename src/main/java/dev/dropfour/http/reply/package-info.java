/** What callers get. */
@NullMarked
package dev.dropfour.http.reply;

import org.jspecify.annotations.NullMarked;
