package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

class SavedTablesTest {
    private static final Rules OWLS = Rules.builder()
            .rule("Owl", "hunts", "Frog")
            .rule("Frog", "looses to", "Moth")
            .rule("Moth", "dusts", "Owl")
            .build();

    @TempDir
    Path home;

    private SavedTables shelf() {
        return SavedTables.in(() -> home);
    }

    private List<String> listed() {
        return shelf()
                .all(trouble -> {
                    throw new AssertionError(trouble);
                })
                .stream()
                .map(NamedRules::name)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Night Owls",
                "../up",
                "a/b\\c",
                ".hidden",
                "CON",
                "nul.x",
                "100%2F",
                "$1 + <b>?",
                "a.txt",
                "A name of just forty characters, no more"
            })
    void aNameIsNeverAPath(String name) throws IOException {
        NamedRules saved = shelf().save(" " + name + " ", OWLS);

        assertThat(saved).isEqualTo(NamedRules.of(name, OWLS));
        assertThat(listed()).containsExactly(name);
        assertThat(shelf().open(name.toUpperCase(Locale.ROOT))).isEqualTo(saved);
        assertThat(shelf().open(name).guesses()).isEmpty();
        try (Stream<Path> files = Files.walk(home).filter(Files::isRegularFile)) {
            assertThat(files).singleElement().satisfies(file -> {
                assertThat(file).hasParent(home.resolve("rules"));
                assertThat(file.getFileName().toString()).doesNotMatch("(?i)(\\.|con\\.|nul\\.).*|.*[\\\\<>?].*");
                assertThat(NamedRules.open(file.toString()).rules()).isEqualTo(OWLS);
            });
        }
    }

    @Test
    void aTableCanBeChangedAndDeleted() {
        Rules odd = Rules.builder()
                .rule("A", "loses to", "B")
                .rule("B", "is", "C")
                .rule("C", "<", "A")
                .build();
        shelf().save("Zoo", OWLS);
        shelf().save("ark", OWLS);

        assertThat(shelf().has("ZOO")).isTrue();
        assertThat(shelf().save("zoo", odd).name()).isEqualTo("Zoo");
        assertThat(listed()).containsExactly("ark", "Zoo");
        assertThat(shelf().open("Zoo").rules()).isEqualTo(odd);
        assertThat(shelf().open("Zoo").guesses()).isEmpty();

        shelf().delete("zoo");
        assertThat(shelf().has("Zoo")).isFalse();
        assertThatThrownBy(() -> shelf().open("arc")).hasMessageContaining("Did you mean ark?");
    }

    @Test
    void aPathComesFirstButNotAFolder() {
        shelf().save("pom.xml", OWLS);
        shelf().save("src", OWLS);

        assertThatThrownBy(() -> shelf().open("pom.xml")).hasMessageStartingWith("pom.xml: ");
        assertThat(shelf().open("src").rules()).isEqualTo(OWLS);
    }

    @ParameterizedTest
    @CsvSource({
        "Lizard Spock,built-in",
        "WELL,built-in",
        "classic,built-in",
        "' ',1 to 40",
        "a\033b,1 to 40",
        "abcdefghijabcdefghijabcdefghijabcdefghijk,1 to 40"
    })
    void anUnfitNameIsRefused(String name, String cause) {
        assertThatThrownBy(() -> shelf().save(name, OWLS)).hasMessageContaining(cause);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aDamagedTableIsToldOfAndHidesNoOther() throws IOException {
        shelf().save("Zoo", OWLS);
        Files.writeString(home.resolve("rules/Bad.txt"), "Owl");
        List<String> troubles = new ArrayList<>();

        assertThat(shelf().all(troubles::add)).hasSize(1);
        assertThat(troubles).singleElement().asString().contains("Bad.txt: Line 1: ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ofTwoFilesWhoseNamesDifferInCaseEachIsFoundByItsOwn() throws IOException {
        shelf().save("Zoo", OWLS);
        Files.writeString(
                home.resolve("rules/zoo.txt"),
                "order: winner first\n" + Rules.named("well").text());

        assertThat(shelf().open("Zoo").rules()).isEqualTo(OWLS);
        assertThat(shelf().open("zoo").rules()).isEqualTo(Rules.named("well"));
    }

    @Test
    void aGuessIsListedAndShownButNotOpened() throws IOException {
        Files.createDirectories(home.resolve("rules"));
        Files.writeString(home.resolve("rules/Wald.txt"), "Eule flieht Motte\nMotte flieht Frosch\nFrosch flieht Eule");

        assertThatThrownBy(() -> shelf().open("wald")).hasMessageContainingAll("Wald.txt", "'order: loser first'");
        assertThat(shelf().preview("wald").guesses()).hasSize(3);
        assertThat(shelf().all(trouble -> {}).get(0).guesses()).hasSize(3);
    }

    @Test
    void aDataFolderThatCannotBeFoundIsToldOf() {
        List<String> troubles = new ArrayList<>();
        SavedTables nowhere = SavedTables.in(() -> {
            throw new InvalidInputException("SPS_HOME is no path.");
        });

        assertThat(nowhere.all(troubles::add)).isEmpty();
        assertThat(troubles).containsExactly("SPS_HOME is no path.");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Files.writeString(home.resolve("rules"), "");

        assertThatThrownBy(() -> shelf().save("Zoo", OWLS))
                .hasMessageContainingAll("cannot be saved", "is not a folder");
    }

    @Test
    void theFirstFormatOpensAndIsWhatIsWritten() throws IOException {
        Path fixture = Path.of("src/test/resources/sps/core/records/shelf/saved-table-1.txt");
        Rules rules = NamedRules.open(fixture.toString()).rules();

        assertThat(rules.verb(rules.shape("knight"), rules.shape("old wizard"))).isEqualTo("looses to");
        shelf().save("Tale", rules);
        assertThat(home.resolve("rules/Tale.txt")).hasSameTextualContentAs(fixture);
    }

    @Test
    void aFileOfAnyEndingPlaysAndOneThatCannotIsReported() throws IOException {
        shelf().save("Zoo", OWLS);
        for (String file : List.of("well.txt", "Big.TXT", "wood.md", "plain", "Zoo.md", ".hidden", "new1.tmp")) {
            Files.writeString(
                    home.resolve("rules/" + file),
                    "order: winner first\n" + Rules.named("rps-7").text());
        }
        List<String> troubles = new ArrayList<>();

        assertThat(shelf().all(troubles::add)).map(NamedRules::name).containsExactly("Big", "plain", "wood", "Zoo");
        assertThat(shelf().open("wood").rules()).isEqualTo(Rules.named("rps-7"));
        assertThat(shelf().open("Zoo").rules()).isEqualTo(OWLS);
        assertThat(troubles)
                .satisfiesExactly(
                        first -> assertThat(first).contains("well.txt: well is the name of a built-in table"),
                        second -> assertThat(second).contains("Zoo.md: Zoo is the name of", "Zoo.txt too"));
    }
}
