/** The settings, and their checks. */
@NullMarked
package dev.dropfour.config;

import org.jspecify.annotations.NullMarked;
