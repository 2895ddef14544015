package sps.cli;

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
            .importPackages("sps.cli");

    /** Each package, and those that it may use. The root package may use all, and none may use it. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("terminal", List.of()),
            Map.entry("exec", List.of()),
            Map.entry("options", List.of("terminal")),
            Map.entry("art", List.of("terminal")),
            Map.entry("export", List.of("options", "terminal")),
            Map.entry("play", List.of("art", "exec", "export", "options", "terminal")),
            Map.entry("players", List.of("art", "export", "options", "terminal")),
            Map.entry("listing", List.of("export", "options", "terminal")),
            Map.entry("page", List.of("terminal")),
            Map.entry("review", List.of("art", "page", "export", "options", "terminal")),
            Map.entry("results", List.of("exec", "page", "export", "terminal")),
            Map.entry("tournament", List.of("results", "exec", "page", "export", "options", "terminal")));

    @Test
    void eachPackageUsesOnlyThoseThatItNames() {
        assertThat(CLASSES.getPackage("sps.cli").getSubpackages())
                .extracting(part -> part.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(USES.keySet());
        USES.forEach((user, used) -> USES.keySet().stream()
                .filter(other -> !other.equals(user) && !used.contains(other))
                .forEach(other -> noClasses()
                        .that()
                        .resideInAPackage("sps.cli." + user)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage("sps.cli", "sps.cli." + other)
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
}
