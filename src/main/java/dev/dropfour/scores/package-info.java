/** Players' wins, losses and draws. */
@NullMarked
package dev.dropfour.scores;

import org.jspecify.annotations.NullMarked;
