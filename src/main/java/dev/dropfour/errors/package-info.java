/** Why a request is not carried out, whatever transport it came by. */
@NullMarked
package dev.dropfour.errors;

import org.jspecify.annotations.NullMarked;
