package dev.dropfour;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Parallel
class ArchitectureTest {
    /** They use no framework. */
    private static final List<String> CORE = List.of(
            "rules",
            "engine.solver",
            "engine.variant",
            "engine.coach",
            "engine.computer",
            "render",
            "puzzles",
            "game",
            "tournament",
            "errors");

    private static final List<String> SERVICES = List.of("config", "db", "identity", "limits", "idempotency", "search");
    private static final List<String> FEATURES = List.of(
            "games",
            "advice",
            "scores",
            "ratings",
            "webhooks",
            "training",
            "players",
            "people",
            "signin",
            "matchmaking",
            "tournaments");
    private static final List<String> ORDER = Stream.of(CORE, SERVICES, FEATURES, List.of("http"))
            .flatMap(List::stream)
            .toList();

    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.dropfour");

    @Test
    void aPackageImportsOnlyFromThoseBeforeIt() {
        for (int i = 1; i < ORDER.size(); i++) {
            assertNoneUses(ORDER.subList(0, i), packages(ORDER.subList(i, ORDER.size())));
        }
    }

    @Test
    void everyPackageHasAPlaceInThatOrder() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.dropfour")
                .should()
                .resideInAnyPackage(packages(ORDER))
                .check(SERVICE);
    }

    @Test
    void theStorageOfGamesKnowsNothingOfWhatIsDoneWithThem() {
        assertNoneUses(List.of("games.storage"), "dev.dropfour.games", "dev.dropfour.games.live");
        assertNoneUses(List.of("games.live"), "dev.dropfour.games");
    }

    @Test
    void theCoreKnowsNoFramework() {
        classes()
                .that()
                .resideInAnyPackage(packages(CORE))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.dropfour..", "java..", "org.jspecify..", "com.squareup.gifencoder", "org.jgrapht..")
                .check(SERVICE);
    }

    @Test
    void theUseCasesKnowNothingOfHttp() {
        assertNoneUses(
                ORDER.subList(0, ORDER.indexOf("http")),
                "jakarta.ws.rs..",
                "io.vertx.core.*..",
                "io.vertx.ext..",
                "io.netty..",
                "org.jboss.resteasy..",
                "org.eclipse.microprofile.openapi..");
    }

    @Test
    void beneathHttpOnlyTheBatcherKnowsOfTheEventLoop() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.dropfour.http..")
                .and()
                .doNotHaveSimpleName("QueryBatcher")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.vertx..")
                .check(SERVICE);
    }

    @Test
    void mcpIsOnlyAnotherWayIn() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.dropfour.http.mcp")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.dropfour.http.mcp")
                .check(SERVICE);
    }

    @Test
    void noResourceTakesTheRawRequest() {
        noClasses()
                .that()
                .areAnnotatedWith("jakarta.ws.rs.Path")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.vertx..")
                .check(SERVICE);
    }

    @Test
    void nothingUsesAwtWhichTheNativeImageLacks() {
        assertNoneUses(ORDER, "java.awt..", "javax.imageio..");
    }

    @Test
    void noTwoClassesShareANameNotEvenAmongTheTestsAndTools() {
        assertThat(new ClassFileImporter()
                        .importPackages("dev.dropfour").stream()
                                .map(type -> type.getSimpleName())
                                .filter(name -> !name.isEmpty() && !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    private static void assertNoneUses(List<String> users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SERVICE);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.dropfour." + name + "..").toArray(String[]::new);
    }
}
