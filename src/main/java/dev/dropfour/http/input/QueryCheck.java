package dev.dropfour.http.input;

import dev.dropfour.http.spec.Routes;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/**
 * Checks a query against the parameters that its resource method declares, before Quarkus REST converts them. That would take
 * the first of a repeated parameter, skip an empty one, and answer 404 to one that is malformed.
 */
@Singleton
class QueryCheck {
    private final Routes routes;

    QueryCheck(Routes routes) {
        this.routes = routes;
    }

    @ServerRequestFilter
    void check(RoutingContext context, SimpleResourceInfo method) {
        if (context.request().query() == null) {
            return;
        }
        Fields query = Fields.of(context.queryParams());
        Routes.Inputs inputs = routes.inputs(method.getMethodName());
        // Chat platforms add parameters of their own to a picture's address.
        if (!inputs.drawsPicture()) {
            MisleadingParameters.refuseSlips(
                    query.names(),
                    inputs.parameters().stream()
                            .map(Routes.QueryParameter::name)
                            .toList());
        }
        for (Routes.QueryParameter parameter : inputs.parameters()) {
            String value = query.raw(parameter.name());
            if (value != null && !(value.isEmpty() && parameter.mayBeEmpty())) {
                check(query, parameter);
            }
        }
        Call.of(context).keepQuery(query);
    }

    private static void check(Fields query, Routes.QueryParameter parameter) {
        String name = parameter.name();
        if (!parameter.words().isEmpty()) {
            query.word(name, parameter.words());
        } else if (parameter.type().equals("integer")) {
            query.integer(name, parameter.least(), parameter.most());
        } else if (parameter.type().equals("boolean")) {
            query.flag(name);
        } else if ("".equals(query.raw(name))) {
            throw query.invalid(name, "is empty. Give it a value, or leave it out.");
        }
    }
}
