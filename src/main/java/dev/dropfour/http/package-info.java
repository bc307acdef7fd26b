/** The API: thin resources. Below it are the edge filter that every request passes, requests, replies, problems, streams and the spec. */
@NullMarked
package dev.dropfour.http;

import org.jspecify.annotations.NullMarked;
