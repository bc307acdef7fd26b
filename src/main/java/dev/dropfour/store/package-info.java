/** Games and stored replies in PostgreSQL. */
@NullMarked
package dev.dropfour.store;

import org.jspecify.annotations.NullMarked;
