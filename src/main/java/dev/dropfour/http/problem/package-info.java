/** Every failure as an RFC 9457 problem. */
@NullMarked
package dev.dropfour.http.problem;

import org.jspecify.annotations.NullMarked;
