/** Sends webhooks, and has the routes that report on them. */
@NullMarked
package dev.dropfour.http.webhooks;

import org.jspecify.annotations.NullMarked;
