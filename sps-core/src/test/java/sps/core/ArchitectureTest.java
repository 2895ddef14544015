package sps.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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
                .layer("records")
                .definedBy("sps.core.records..")
                .layer("host")
                .definedBy("sps.core.host..")
                .layer("arena")
                .definedBy("sps.core.arena")
                .layer("bundled")
                .definedBy("sps.core.bundled")
                .whereLayer("bundled")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("internal")
                .mayNotAccessAnyLayer()
                .whereLayer("rules")
                .mayOnlyAccessLayers("internal")
                .whereLayer("play")
                .mayOnlyAccessLayers("internal", "rules")
                .whereLayer("bots")
                .mayOnlyAccessLayers("internal", "rules", "play")
                .whereLayer("review")
                .mayOnlyAccessLayers("internal", "rules", "play")
                .whereLayer("game")
                .mayOnlyAccessLayers("internal", "rules", "play", "bots")
                .whereLayer("records")
                .mayOnlyAccessLayers("internal", "rules", "play", "bots", "game")
                .whereLayer("host")
                .mayOnlyAccessLayers("internal", "rules", "play", "bots", "game", "records", "review")
                .whereLayer("arena")
                .mayOnlyAccessLayers("internal", "rules", "play")
                .check(CORE);
    }

    @Test
    void onlyWhatReadsPeoplesFilesCallsOnTheProseReader() {
        noClasses()
                .that()
                .resideOutsideOfPackages("sps.core.rules.prose", "sps.core.records.shelf")
                .and()
                .doNotHaveFullyQualifiedName("sps.core.rules.Rules")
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
