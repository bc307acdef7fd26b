/** The routes of hints, analysis and review. */
@NullMarked
package dev.dropfour.http.advice;

import org.jspecify.annotations.NullMarked;
