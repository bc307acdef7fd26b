package dev.dropfour.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SpecTest {
    private static final Path COMMITTED = Path.of("openapi.yaml");

    @Test
    void theCommittedSpecIsTheOneServed() throws IOException {
        String served = RestAssured.get("/openapi.yaml")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        if (Boolean.getBoolean("openapi.update")) {
            Files.writeString(COMMITTED, served);
        }
        assertThat(COMMITTED)
                .as("To bring it up to date: ./mvnw test -Dtest=SpecTest -Dopenapi.update")
                .usingCharset(UTF_8)
                .hasContent(served);
    }

    @Test
    void itAvoidsWhatBreaksClientGenerators() throws IOException {
        assertThat(Files.readString(COMMITTED))
                .contains("openapi: 3.0.3")
                .doesNotContain("oneOf", "anyOf", "allOf", "nullable", "security: []");
    }

    @Test
    void theInteractiveReferenceIsServed() {
        assertThat(RestAssured.get("/docs").then().statusCode(200).extract().asString())
                .contains("swagger-ui", "/openapi");
    }
}
