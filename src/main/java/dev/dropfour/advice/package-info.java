/** The use cases of hints, analysis and review. */
@NullMarked
package dev.dropfour.advice;

import org.jspecify.annotations.NullMarked;
