/** What players do about one another: challenges, blocks and reports. */
@NullMarked
package dev.dropfour.people;

import org.jspecify.annotations.NullMarked;
