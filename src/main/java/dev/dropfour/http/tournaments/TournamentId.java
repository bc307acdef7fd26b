package dev.dropfour.http.tournaments;

import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestPath;

/** The tournament that a route is about. */
public record TournamentId(
        @RestPath("id") @Parameter(description = "The tournament's id.")
        String value) {}
