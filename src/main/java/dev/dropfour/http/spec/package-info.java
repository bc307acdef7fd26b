/** The parts of the OpenAPI document that hold for every route. */
@NullMarked
package dev.dropfour.http.spec;

import org.jspecify.annotations.NullMarked;
