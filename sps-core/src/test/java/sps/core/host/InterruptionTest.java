package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        assertThat(hall.warnings()).isEqualTo(records().roster().warnings()).hasSizeLessThan(2);
    }

    private void assertNoFileHolds(String... names) throws IOException {
        Evenings.assertNoFileHolds(home, names);
    }

    @ParameterizedTest
    @EnumSource
    void aSaveCostsAtMostItsOwnMatchAndLeavesNoNameThatCannotBeForgotten(Fault fault) throws Throwable {
        atEveryStep(fault, 2, () -> keep(records(), ONE_WIN, "Cyrus", "p"), () -> {
            assertThat(keep(records(), ONE_WIN, "Cyrus", "x")).isEmpty();
            assertThat(records().roster().player("Cyrus").won()).isBetween(0L, 1L);
            assertThat(records().roster().player("Cyrus").lost()).isOne();
            assertThat(records().hallOfFame().read().boards().get(0).entries())
                    .as("each match has entered the hall, once")
                    .filteredOn(game -> game.name().equals("Cyrus"))
                    .hasSize((int) records().roster().player("Cyrus").matches());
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
        atEveryStep(fault, 2, () -> records().rename("Ann", "Bea"), () -> {
            again(() -> records().rename("Ann", "Bea"));

            assertHeld(List.of("Bea (won 3, drew 0, lost 0)", BO, "Zelda (won 0, drew 0, lost 1)"), "Bea", "Bea", "Bo");
        });
    }

    @ParameterizedTest
    @EnumSource
    void forgettingTheNewNameTakesTheOldOneToo(Fault fault) throws Throwable {
        atEveryStep(fault, 2, () -> records().rename("Ann", "Bea"), () -> {
            boolean begun = records().roster().knownNames().contains("Bea");
            records().forget(begun ? "Bea" : "Ann");

            assertHeld(List.of(BO, "Zelda (won 0, drew 0, lost 1)"), "Bo");
            assertNoFileHolds("Ann", begun ? "Bea" : "Ann");
        });
    }

    @ParameterizedTest
    @EnumSource
    void forgettingIsFinishedByASecondTry(Fault fault) throws Throwable {
        atEveryStep(fault, 2, () -> records().forget("Ann"), () -> {
            again(() -> records().forget("Ann"));

            assertHeld(List.of(BO, "Zelda (won 0, drew 0, lost 1)"), "Bo");
            assertNoFileHolds("Ann");
        });
    }

    @ParameterizedTest
    @EnumSource
    void soIsForgettingSomebodyWhoIsOnlyInADuel(Fault fault) throws Throwable {
        atEveryStep(fault, 2, () -> records().forget("Zelda"), () -> {
            boolean stillThere = Files.readString(home.resolve("ledger.txt")).contains("Zelda");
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
    void aForgettingThatDoesNotFitChangesNothingAndLeavesNoDraft() throws Throwable {
        home = folders;
        Stream.of("Ann", "Bo").forEach(name -> keep(records(), ONE_WIN, name, "p"));
        String before = Files.readString(home.resolve("ledger.txt"));

        FailingDisk.stops(
                Fault.FULL,
                0,
                () -> assertThatIOException()
                        .isThrownBy(() -> records().forget("Ann"))
                        .withMessage("Cannot change " + home.resolve("ledger.txt") + ": No space left on device."));

        assertThat(home.resolve("ledger.txt")).hasContent(before);
        assertThat(home.resolve("ledger.new")).doesNotExist();
    }
}
