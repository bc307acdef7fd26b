package dev.dropfour;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER = List.of(
            "rules",
            "engine.solver",
            "engine.coach",
            "engine.computer",
            "render",
            "game", "config", "identity", "store",
            "live",
            "play",
            "http");
    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.dropfour");

    @Test
    void aPackageImportsOnlyFromThoseBeforeIt() {
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(0, i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(i, ORDER.size()))
                    .check(SERVICE);
        }
    }

    @Test
    void everyPackageHasAPlaceInThatOrder() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.dropfour")
                .should()
                .resideInAnyPackage(packages(0, ORDER.size()))
                .check(SERVICE);
    }

    @Test
    void nothingBeforeTheStoreKnowsAFramework() {
        classes()
                .that()
                .resideInAnyPackage(packages(0, ORDER.indexOf("config")))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.dropfour..", "java..", "org.jspecify..")
                .check(SERVICE);
    }

    @Test
    void nothingUsesAwtWhichTheNativeImageLacks() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..")
                .check(SERVICE);
    }

    private static String[] packages(int from, int to) {
        return ORDER.subList(from, to).stream()
                .map(name -> "dev.dropfour." + name + "..")
                .toArray(String[]::new);
    }
}
