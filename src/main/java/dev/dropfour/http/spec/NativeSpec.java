package dev.dropfour.http.spec;

import static java.util.Objects.requireNonNull;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.quarkus.smallrye.openapi.runtime.filter.AutoSecurityFilter;
import io.smallrye.openapi.runtime.io.Format;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/**
 * Has the native image serve the OpenAPI document as the build wrote it. Quarkus would parse it and write it again at every start, for
 * filters that we do not have, and that takes as long as all the rest of the start.
 */
@TargetClass(OpenApiDocumentService.class)
@SuppressWarnings("unused") // the signatures are Quarkus's
final class NativeSpec {
    @Substitute
    void prepareDocument(AutoSecurityFilter security, Map<OpenApiFilter.RunStage, List<String>> filters, String name) {}

    @Substitute
    public byte[] getDocument(String name, Format format) throws IOException {
        try (InputStream built = Routes.class.getResourceAsStream("/" + OpenApiConstants.BASE_NAME + "." + format)) {
            return requireNonNull(built).readAllBytes();
        }
    }
}
