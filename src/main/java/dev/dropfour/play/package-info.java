/** The use cases: load, permit, act, let the computer reply, save, announce. Also the bounded search pool. */
@NullMarked
package dev.dropfour.play;

import org.jspecify.annotations.NullMarked;
