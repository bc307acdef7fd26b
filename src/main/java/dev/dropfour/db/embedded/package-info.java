/** A PostgreSQL server of the service's own, for when none is configured. */
@NullMarked
package dev.dropfour.db.embedded;

import org.jspecify.annotations.NullMarked;
