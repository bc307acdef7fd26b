/** Measures the computer opponents: matches between levels, and how long a choice or a review takes. */
@NullMarked
package dev.dropfour.tools.match;

import org.jspecify.annotations.NullMarked;
