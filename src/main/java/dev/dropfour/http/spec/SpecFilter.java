package dev.dropfour.http.spec;

import static java.util.Objects.requireNonNullElse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;

import dev.dropfour.http.problem.Problem;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem.HttpMethod;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.security.SecurityRequirement;

/** Adds to each scanned operation what follows from the API's conventions, so that no resource repeats it. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class SpecFilter implements OASFilter {
    private static final Map<String, String> PROBLEMS = new TreeMap<>(
            Map.of(
                    "400", "The request is wrong in itself: `invalid-request`, `invalid-column` or `invalid-position`.",
                    "401", "`unauthorized`: no credentials, or ones that fit nothing here.",
                    "403", "`forbidden` or `not-a-player`.",
                    "404", "`game-not-found`.",
                    "409", "The request does not fit the state of play. For a game, `game` is its present state.",
                    "default",
                            "Any other problem, such as `rate-limited`, `busy` or `database-unavailable`, which come with `Retry-After`."));

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Spec.introduce(api);
        SpecSchemas.complete(api.getComponents());
        api.getComponents().setParameters(SpecParameters.all());
        PROBLEMS.forEach((status, description) -> api.getComponents()
                .addResponse(
                        problemName(status),
                        createAPIResponse()
                                .description(description)
                                .content(createContent()
                                        .addMediaType(
                                                Problem.TYPE,
                                                createMediaType().schema(SpecParameters.named("Problem"))))));
        api.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().forEach((method, operation) -> {
                    addParameters(path, method, operation);
                    addSecurity(path, method, operation);
                    addProblems(path, method, operation);
                    settleContent(operation);
                }));
    }

    private static void addParameters(String path, HttpMethod method, Operation operation) {
        List<String> shared = path.startsWith("/v1/position")
                ? SpecParameters.POSITION
                : method == HttpMethod.POST ? List.of("idempotencyKey") : List.of();
        var parameters = new ArrayList<>(requireNonNullElse(operation.getParameters(), List.of()));
        parameters.stream()
                .filter(parameter -> parameter.getRef() == null)
                .forEach(parameter -> parameter.setDescription(
                        parameter.getName().equals("id") ? "The game's id." : "Your own id for the player."));
        long inPath = path.chars().filter(character -> character == '{').count();
        parameters.sort(Comparator.comparing(parameter -> parameter.getRef() != null));
        parameters.addAll(
                (int) inPath,
                shared.stream().map(name -> createParameter().ref(name)).toList());
        operation.setParameters(parameters);
    }

    private static void addSecurity(String path, HttpMethod method, Operation operation) {
        SecurityRequirement bearer = createSecurityRequirement().addScheme(Spec.BEARER);
        operation.setSecurity(
                !isStored(path)
                        ? List.of()
                        : needsCredentials(path, method, operation)
                                ? List.of(bearer)
                                : List.of(bearer, createSecurityRequirement()));
    }

    private static void addProblems(String path, HttpMethod method, Operation operation) {
        boolean ofGame = path.contains("{id}");
        boolean ofNextMove = path.matches(".*/(hint|analysis|solve)");
        Map<String, Boolean> applies = Map.of(
                "401",
                isStored(path),
                "403",
                needsCredentials(path, method, operation) || path.endsWith("/join"),
                "404",
                ofGame,
                "409",
                ofNextMove || (ofGame && method != HttpMethod.GET));
        PROBLEMS.keySet().stream()
                .filter(status -> applies.getOrDefault(status, true))
                .forEach(status -> operation
                        .getResponses()
                        .addAPIResponse(status, createAPIResponse().ref(problemName(status))));
    }

    private static void settleContent(Operation operation) {
        var body = operation.getRequestBody();
        if (body != null) {
            String schema = body.getContent()
                    .getMediaType("application/json")
                    .getSchema()
                    .getRef();
            body.required(schema.matches(".*/(Move|Join)Request"));
        }
        for (APIResponse response : operation.getResponses().getAPIResponses().values()) {
            if (response.getContent() != null && response.getContent().hasMediaType("text/plain")) {
                response.getContent()
                        .addMediaType("text/plain", createMediaType().schema(SpecParameters.text()));
            }
        }
    }

    private static boolean isStored(String path) {
        return !path.startsWith("/v1/position") && !path.equals("/solve");
    }

    private static boolean needsCredentials(String path, HttpMethod method, Operation operation) {
        return operation.getTags().contains(Spec.APPS)
                || (method != HttpMethod.GET && path.contains("{id}") && !path.endsWith("/join"));
    }

    private static String problemName(String status) {
        return status.equals("default") ? "OtherProblem" : "Problem" + status;
    }
}
