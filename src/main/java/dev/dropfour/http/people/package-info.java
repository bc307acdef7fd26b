/** The routes of opponents, blocks and reports. */
@NullMarked
package dev.dropfour.http.people;

import org.jspecify.annotations.NullMarked;
