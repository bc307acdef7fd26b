package dev.dropfour.http.games;

import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestPath;

/** The game that a route is about. */
public record GameId(
        @RestPath("id") @Parameter(description = "The game's id.")
        String value) {}
