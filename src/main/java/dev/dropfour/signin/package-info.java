/** Signing in with an OpenID Connect ID token. */
@NullMarked
package dev.dropfour.signin;

import org.jspecify.annotations.NullMarked;
