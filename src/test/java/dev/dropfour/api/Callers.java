package dev.dropfour.api;

import dev.dropfour.harness.Client;
import io.restassured.RestAssured;
import java.util.Map;

/** Callers of the service that Quarkus has started for a test. Every reply that they get is checked against openapi.yaml. */
final class Callers {
    static final String APP_KEY = "the-bots-first-secret";
    static final String ROTATED_KEY = "the-bots-second-secret";
    static final String RIVAL_KEY = "the-rivals-only-secret";
    static final String LEAGUE_KEY = "the-leagues-only-secret";

    static final Client NOBODY = new Client(() -> RestAssured.port, Map.of(), true);
    static final Client APP = bearing(APP_KEY);
    static final Client RIVAL = bearing(RIVAL_KEY);

    private Callers() {}

    static Client bearing(String secret) {
        return NOBODY.as(secret);
    }
}
