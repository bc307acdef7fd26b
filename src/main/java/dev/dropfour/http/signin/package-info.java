/** The route that signs a player in, and the calls to issuers. */
@NullMarked
package dev.dropfour.http.signin;

import org.jspecify.annotations.NullMarked;
