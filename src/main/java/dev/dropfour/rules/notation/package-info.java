/** Positions as text: move lists, drawn boards and FEN. */
@NullMarked
package dev.dropfour.rules.notation;

import org.jspecify.annotations.NullMarked;
