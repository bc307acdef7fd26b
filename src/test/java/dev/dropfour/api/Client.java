package dev.dropfour.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.restassured.OpenApiValidationFilter;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.specification.RequestSpecification;
import java.util.HashMap;
import java.util.Map;

/** A caller of the API. Every reply that it gets is checked against the committed openapi.yaml. */
record Client(Map<String, String> headers) {
    static final String APP_KEY = "the-bots-first-secret";
    static final String ROTATED_KEY = "the-bots-second-secret";
    static final String LEAGUE_KEY = "the-leagues-only-secret";
    static final String RIVAL_KEY = "the-rivals-only-secret";
    static final Client NOBODY = new Client(Map.of());
    static final Client APP = bearing(APP_KEY);
    static final Client RIVAL = bearing(RIVAL_KEY);

    private static final OpenApiValidationFilter SPEC =
            new OpenApiValidationFilter(OpenApiInteractionValidator.createForSpecificationUrl("openapi.yaml")
                    .withLevelResolver(LevelResolver.create()
                            .withLevel("validation.request", ValidationReport.Level.IGNORE)
                            .build())
                    .build());

    /** Sends a form's bytes as they are, with the content type as it is. */
    private static final RestAssuredConfig AS_GIVEN = RestAssured.config()
            .encoderConfig(EncoderConfig.encoderConfig()
                    .appendDefaultContentCharsetToContentTypeIfUndefined(false)
                    .encodeContentTypeAs("application/x-www-form-urlencoded", io.restassured.http.ContentType.BINARY));

    static Client bearing(String secret) {
        return NOBODY.with("Authorization", "Bearer " + secret);
    }

    Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(more);
    }

    Client keyed(String key) {
        return with("Idempotency-Key", key);
    }

    /** After the path come the query's names and values, in turn. */
    Reply get(String path, String... query) {
        RequestSpecification request = request();
        for (int i = 0; i < query.length; i += 2) {
            request.queryParam(query[i], query[i + 1]);
        }
        return new Reply(request.get(path));
    }

    /** Single quotes in the body stand for double ones. */
    Reply post(String path, String json) {
        return post(path, "application/json", json.replace('\'', '"').getBytes(UTF_8));
    }

    Reply post(String path, String contentType, byte[] body) {
        return new Reply(
                request().config(AS_GIVEN).contentType(contentType).body(body).post(path));
    }

    Reply delete(String path) {
        return new Reply(request().delete(path));
    }

    /** Creates a game, to be played as this app or with the token that comes back. */
    Table create(String json) {
        Reply created = post("/v1/games", json).is(201);
        return new Table(created, created.text("token") == null ? this : bearing(created.text("token")));
    }

    private RequestSpecification request() {
        return RestAssured.given().filter(SPEC).headers(headers);
    }
}
