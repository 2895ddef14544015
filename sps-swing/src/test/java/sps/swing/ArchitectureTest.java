package sps.swing;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sps.swing");

    /** Each package, and those that it may use. The root package may use all, and none may use it. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("flow", List.of()),
            Map.entry("theme", List.of()),
            Map.entry("art", List.of("theme")),
            Map.entry("widget", List.of("art", "theme")),
            Map.entry("screen", List.of("widget", "art", "theme", "flow")),
            Map.entry("welcome", List.of("screen", "widget", "art", "theme", "flow")),
            Map.entry("party", List.of("screen", "widget", "art", "theme", "flow")),
            Map.entry("editor", List.of("screen", "widget", "theme", "flow")),
            Map.entry("review", List.of("screen", "widget", "art", "theme", "flow")),
            Map.entry("players", List.of("review", "screen", "widget", "theme", "flow")),
            Map.entry("match", List.of("screen", "widget", "art", "theme", "flow")));

    @Test
    void eachPackageUsesOnlyThoseThatItNames() {
        assertThat(CLASSES.getPackage("sps.swing").getSubpackages())
                .extracting(part -> part.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(USES.keySet());
        USES.forEach((user, used) -> USES.keySet().stream()
                .filter(other -> !other.equals(user) && !used.contains(other))
                .forEach(other -> noClasses()
                        .that()
                        .resideInAPackage("sps.swing." + user)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage("sps.swing", "sps.swing." + other)
                        .check(CLASSES)));
    }

    @Test
    void onlyWhatTheCoreExportsToEverybodyIsUsed() throws IOException {
        String[] exported = Pattern.compile("exports ([\\w.]+);")
                .matcher(Files.readString(Path.of("../sps-core/src/main/java/module-info.java")))
                .results()
                .map(export -> export.group(1))
                .toArray(String[]::new);

        noClasses()
                .should()
                .dependOnClassesThat(resideInAnyPackage("sps.core..").and(not(resideInAnyPackage(exported))))
                .check(CLASSES);
    }

    @Test
    void theFlowKnowsNothingOfSwing() {
        noClasses()
                .that()
                .resideInAPackage("sps.swing.flow")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(CLASSES);
    }
}
