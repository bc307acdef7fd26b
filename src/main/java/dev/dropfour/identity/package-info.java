/** Who is asking: callers, app keys and secrets. */
@NullMarked
package dev.dropfour.identity;

import org.jspecify.annotations.NullMarked;
