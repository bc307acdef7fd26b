/** How much one client may ask for. */
@NullMarked
package dev.dropfour.limits;

import org.jspecify.annotations.NullMarked;
