package dev.dropfour.http.gate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The API's routes and their methods, as the OpenAPI document lists them. */
@Singleton
public class Routes {
    record Route(String template, Pattern pattern, String allow) {}

    /** For what is served besides the API: the page, the documentation and the probes. */
    private static final String READ_ONLY = "GET, HEAD, OPTIONS";

    private final Map<String, Route> byTemplate = new TreeMap<>();

    Routes(OpenApiDocumentService documents, ObjectMapper json) throws IOException {
        json.readTree(documents.getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, Format.JSON))
                .get("paths")
                .forEachEntry((template, item) -> byTemplate.put(template, route(template, item)));
    }

    /** The route of a path. '{' sorts after every letter, so a fixed segment is tried before a parameter. */
    Optional<Route> find(String path) {
        return Optional.ofNullable(byTemplate.get(path))
                .or(() -> byTemplate.values().stream()
                        .filter(route -> route.pattern().matcher(path).matches())
                        .findFirst());
    }

    /** The value of the {@code Allow} header for a path that exists. */
    public String allow(String path) {
        return find(path).map(Route::allow).orElse(READ_ONLY);
    }

    private static Route route(String template, JsonNode item) {
        Set<String> methods = new TreeSet<>(Set.of("OPTIONS"));
        item.propertyStream()
                .filter(operation -> operation.getValue().has("responses"))
                .forEach(operation -> methods.add(operation.getKey().toUpperCase(Locale.ROOT)));
        if (methods.contains("GET")) {
            methods.add("HEAD");
        }
        Pattern pattern = Pattern.compile(template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+") + "/?");
        return new Route(template, pattern, String.join(", ", methods));
    }
}
