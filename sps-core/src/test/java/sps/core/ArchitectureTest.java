package sps.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sps.core");

    @Test
    void packagesDependOnlyLeftward() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("internal")
                .definedBy("sps.core.internal")
                .layer("rules")
                .definedBy("sps.core.rules..")
                .layer("play")
                .definedBy("sps.core.play..")
                .layer("bots")
                .definedBy("sps.core.bots..")
                .layer("review")
                .definedBy("sps.core.review")
                .layer("game")
                .definedBy("sps.core.game..")
                .layer("competition")
                .definedBy("sps.core.competition")
                .layer("records")
                .definedBy("sps.core.records..")
                .layer("host")
                .definedBy("sps.core.host..")
                .layer("arena")
                .definedBy("sps.core.arena")
                .whereLayer("internal")
                .mayNotAccessAnyLayer()
                .whereLayer("rules")
                .mayOnlyAccessLayers("internal")
                .whereLayer("play")
                .mayOnlyAccessLayers("internal", "rules")
                .whereLayer("bots")
                .mayOnlyAccessLayers("internal", "rules", "play", "review")
                .whereLayer("review")
                .mayOnlyAccessLayers("internal", "rules", "play")
                .whereLayer("game")
                .mayOnlyAccessLayers("internal", "rules", "play", "bots")
                .whereLayer("competition")
                .mayOnlyAccessLayers("internal", "rules", "play", "game")
                .whereLayer("records")
                .mayOnlyAccessLayers("internal", "rules", "play", "game", "competition")
                .whereLayer("host")
                .mayOnlyAccessLayers("internal", "rules", "play", "bots", "game", "competition", "records", "review")
                .whereLayer("arena")
                .mayOnlyAccessLayers("internal", "rules", "play", "game")
                .check(CORE);
    }

    @Test
    void noPackagesImportEachOtherInACircle() {
        SlicesRuleDefinition.slices()
                .matching("sps.core.(**)")
                .should()
                .beFreeOfCycles()
                .check(CORE);
    }

    /** A back door would need one. These two hold a time and a table, and grant nothing. */
    @Test
    void noStaticFieldCanBeSetButACacheAndAClock() {
        assertThat(CORE.stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)
                                && !field.getModifiers().contains(JavaModifier.FINAL))
                        .map(field -> field.getOwner().getSimpleName() + "." + field.getName()))
                .containsExactlyInAnyOrder("Rules.lastLarge", "Ledger.lastTime");
    }

    @Test
    void onlyWhatReadsPeoplesFilesCallsOnTheProseReader() {
        noClasses()
                .that()
                .resideOutsideOfPackages("sps.core.rules.prose")
                .and()
                .haveNameNotMatching("sps\\.core\\.rules\\.(Rules|RuleFile)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sps.core.rules.prose")
                .check(CORE);
    }

    @Test
    void theCoreNeverPrintsExitsOrStartsAProcess() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .orShould()
                .callMethod(Throwable.class, "printStackTrace")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Process.*")
                .check(CORE);
    }

    @Test
    void onlyRecordsTouchesFilesOrTheEnvironment() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sps.core.records..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.(file\\.(?!Path$)|channels\\.).*|java\\.io\\..*File.*")
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "getProperty", String.class)
                .orShould()
                .callMethod(System.class, "getProperty", String.class, String.class)
                .check(CORE);
    }

    @Test
    void onlyArenaStartsThreads() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sps.core.arena")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Thread|java\\.util\\.Timer|java\\.util\\.concurrent\\.[A-Z].*")
                .check(CORE);
    }
}
