/** What all replies share: the JSON style, links and plain text. */
@NullMarked
package dev.dropfour.http.output;

import org.jspecify.annotations.NullMarked;
