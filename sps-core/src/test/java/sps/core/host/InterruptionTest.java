package sps.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.host.FailingDisk.Fault;
import sps.core.records.Entry;
import sps.core.records.Listing;
import sps.core.records.disk.Row;
import sps.core.rules.InvalidInputException;

/** A save, a renaming and a forgetting, each stopped at every write in turn, and then a new program on that folder. */
class InterruptionTest {
    private static final String BO = "Bo (won 2, drew 0, lost 1)";

    @TempDir
    Path folders;

    private Path home;

    private Records records() {
        return Records.in(home);
    }

    private void atEveryStep(Fault fault, int leastSteps, Executable job, Executable afterwards) throws Throwable {
        for (int step = 0; ; step++) {
            home = Files.createTempDirectory(folders, "home");
            // Ann's two wins are alike in the hall of fame, and like Bo's but for the name.
            Stream.of("Ann", "Bo", "Ann").forEach(name -> keep(records(), ONE_WIN, name, "p"));
            keep(records(), duelWith("Bo"), "Ann", "ps");
            keep(records(), duelWith("Zelda"), "Bo", "ps");
            if (!FailingDisk.stops(fault, step, job)) {
                assertThat(step).isGreaterThanOrEqualTo(fault == Fault.FULL ? 1 : leastSteps);
                return;
            }
            afterwards.execute();
        }
    }

    /** A try that was stopped after its last change leaves nobody of that name. */
    private static void again(Executable change) throws Throwable {
        try {
            change.execute();
        } catch (InvalidInputException done) {
            assertThat(done).hasMessageContaining("There is no player");
        }
    }

    private void assertHeld(List<String> players, String... famous) throws IOException {
        Listing hall = records().hallOfFame().read();
        assertThat(records().roster().players()).map(PlayerRecord::toString).isEqualTo(players);
        assertThat(hall.boards().get(0).entries()).map(Entry::name).containsExactlyInAnyOrder(famous);
        assertThat(records().roster().warnings()).isEmpty();
        assertThat(hall.warnings()).isEmpty();
    }

    private void assertNoFileHolds(String... names) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain(names));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSaveCostsAtMostItsOwnMatchAndLeavesNoNameThatCannotBeForgotten(Fault fault) throws Throwable {
        atEveryStep(fault, 2, () -> keep(records(), ONE_WIN, "Cyrus", "p"), () -> {
            assertThat(keep(records(), ONE_WIN, "Cyrus", "x")).isEmpty();
            assertThat(records().roster().player("Cyrus").won()).isBetween(0L, 1L);
            assertThat(records().roster().player("Cyrus").lost()).isOne();
            if (fault != Fault.FULL) {
                assertThat(records().hallOfFame().read().boards().get(0).entries())
                        .as("each match of the journal's has entered the hall, once")
                        .filteredOn(game -> game.name().equals("Cyrus"))
                        .hasSize((int) records().roster().player("Cyrus").matches());
            }
            assertThat(records().roster().player("Ann").won()).isEqualTo(3);

            records().forget("Cyrus");

            assertNoFileHolds("Cy");
            assertThat(records().roster().player("Bo")).hasToString(BO);
        });
    }

    @Test
    void aSaveThatDoesNotFitIsTakenBack() throws Throwable {
        atEveryStep(
                Fault.FULL,
                1,
                () -> assertThat(keep(records(), ONE_WIN, "Cy", "s")).hasSizeLessThan(2),
                () -> assertHeld(
                        List.of("Ann (won 3, drew 0, lost 0)", BO, "Zelda (won 0, drew 0, lost 1)"),
                        "Ann",
                        "Ann",
                        "Bo"));
    }

    @ParameterizedTest
    @EnumSource
    void aRenamingIsFinishedByASecondTry(Fault fault) throws Throwable {
        atEveryStep(fault, 10, () -> records().rename("Ann", "Bea"), () -> {
            again(() -> records().rename("Ann", "Bea"));

            assertHeld(List.of("Bea (won 3, drew 0, lost 0)", BO, "Zelda (won 0, drew 0, lost 1)"), "Bea", "Bea", "Bo");
            assertNoFileHolds("Ann");
        });
    }

    @ParameterizedTest
    @EnumSource
    void forgettingTheNewNameTakesTheOldOneToo(Fault fault) throws Throwable {
        atEveryStep(fault, 10, () -> records().rename("Ann", "Bea"), () -> {
            boolean begun = Files.readString(home.resolve("renaming.txt")).contains("Bea\n")
                    || records().roster().knownNames().contains("Bea");
            records().forget(begun ? "Bea" : "Ann");

            assertHeld(List.of(BO, "Zelda (won 0, drew 0, lost 1)"), "Bo");
            assertNoFileHolds("Ann", "Bea");
        });
    }

    @ParameterizedTest
    @EnumSource
    void forgettingIsFinishedByASecondTry(Fault fault) throws Throwable {
        atEveryStep(fault, 6, () -> records().forget("Ann"), () -> {
            again(() -> records().forget("Ann"));

            assertHeld(List.of(BO, "Zelda (won 0, drew 0, lost 1)"), "Bo");
            assertNoFileHolds("Ann");
        });
    }

    @ParameterizedTest
    @EnumSource
    void soIsForgettingSomebodyWhoIsOnlyInADuel(Fault fault) throws Throwable {
        atEveryStep(fault, 3, () -> records().forget("Zelda"), () -> {
            boolean stillThere = Files.readString(home.resolve("journal.txt")).contains("Zelda");
            if (stillThere) {
                records().forget("Zelda");
            } else {
                again(() -> records().forget("Zelda"));
            }

            assertHeld(List.of("Ann (won 3, drew 0, lost 0)", BO), "Ann", "Ann", "Bo");
            assertNoFileHolds("Zelda");
        });
    }

    @Test
    void whatAKilledRenamingOfTheLastReleaseLeftIsOneMatch() throws IOException {
        home = folders;
        keep(records(), ONE_WIN, "Ann", "s");
        Path journal = home.resolve("journal.txt");
        String row = Files.readAllLines(journal).get(1).substring(9);
        Files.writeString(journal, Row.of(List.of(row.replace("Ann", "Bea"))) + "\t\n", StandardOpenOption.APPEND);
        assertThat(records().roster().warnings()).singleElement().asString().contains("was cut short");

        records().forget("Bea");

        assertNoFileHolds("Ann", "Bea");
    }

    @Test
    void aRenamingThatDoesNotFitIsSaidToBePendingAndStopsNoForgetting() throws Throwable {
        home = folders;
        Stream.of("Ann", "Bo", "Cy").forEach(name -> keep(records(), ONE_WIN, name, "p"));

        FailingDisk.stops(Fault.FULL, 1, () -> {
            assertThatThrownBy(() -> records().rename("Ann", "Bea"))
                    .hasMessage(
                            "Cannot change " + home.resolve("journal.txt")
                                    + ": No space left on device. The renaming of"
                                    + " Ann to Bea is pending: it will be finished when a match is next kept, or when you try again.");
            records().forget("Bo");
            assertNoFileHolds("Bo");
            assertThatThrownBy(() -> records().forget("Ann")).hasMessageContaining("is pending");
            records().forget("Bea");
        });

        assertNoFileHolds("Ann", "Bea");
        assertHeld(List.of("Cy (won 1, drew 0, lost 0)"), "Cy");
    }
}
