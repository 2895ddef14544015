package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.play;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.rules.InvalidInputException;

class KeptPartyLawsTest {
    private static final Setup TWO_ROUNDS = Setup.of("classic").with(Setup.Part.LENGTH, "rounds:2");

    /** One evening. Its moves, comings and goings follow from the seed, and its interruptions from another. */
    private static final class Evening {
        final List<Set<String>> met = new ArrayList<>();
        final Records records;
        final Random story;
        final Random interruptions;
        Party party;

        Evening(Path home, boolean isInterrupted, boolean isKnockout, int people, long seed) throws IOException {
            this.records = Records.in(home);
            this.story = new Random(seed);
            this.interruptions = new Random(~seed);
            List<String> names = IntStream.range(0, people)
                    .mapToObj(number -> "Guest " + number)
                    .toList();
            Setup terms = TWO_ROUNDS.withSaving(isInterrupted);
            party = isKnockout ? Party.knockout(terms, names, records) : Party.open(terms, names, records);
            while (!party.isOver()) {
                perhapsPutAside();
                if (party.toCome().isEmpty()) {
                    (story.nextBoolean() ? (Runnable) party::playOff : (Runnable) party::end).run();
                } else if (story.nextInt(4) == 0) {
                    somebodyComesOrGoes();
                } else {
                    playAMatch();
                }
            }
        }

        private boolean perhapsPutAside() throws IOException {
            boolean now = party.setup().isSaved() && interruptions.nextInt(4) == 0;
            if (now) {
                party = Party.resume(records.roster().unfinishedParty("").orElseThrow(), records);
            }
            return now;
        }

        private void somebodyComesOrGoes() {
            String name = "Guest " + story.nextInt(party.guests().size() + 1);
            if (party.names().contains(name)) {
                try {
                    party.goAndCome(List.of(name), List.of());
                } catch (InvalidInputException theLastWhoCanWin) {
                    assertThat(theLastWhoCanWin).hasMessageContaining("has to stay");
                }
            } else if (!party.isKnockout() && !isPlayOff() && party.guests().size() < 7) {
                party.goAndCome(List.of(), List.of(name));
            }
        }

        private boolean isPlayOff() {
            return party.toCome().get(0).playOff() > 0;
        }

        private void playAMatch() throws IOException {
            boolean counts = !isPlayOff();
            Sitting match = party.seatNext();
            while (!play(match, "" + "xps".charAt(story.nextInt(3)) + "xps".charAt(story.nextInt(3)))
                    .isOver()) {
                if (party.setup().isSaved() && interruptions.nextInt(4) == 0) {
                    match.quit();
                    assertThat(match.keep()).isEmpty();
                    perhapsPutAside();
                    match = party.seatNext();
                }
            }
            assertThat(match.keep()).isEmpty();
            if (counts) {
                met.add(Set.of(match.name(), match.opponent().label()));
            }
        }
    }

    /** Returns an evening that was put aside again and again, having checked it against one that never was. */
    private static Evening interrupted(boolean isKnockout, int people, long seed) throws IOException {
        Path home = Files.createTempDirectory("party");
        try {
            Evening calm = new Evening(home, false, isKnockout, people, seed);
            Evening evening = new Evening(home, true, isKnockout, people, seed);
            Leaderboard table = evening.party.leaderboard();
            Roster roster = evening.records.roster();

            assertThat(evening.met).isEqualTo(calm.met).doesNotHaveDuplicates();
            assertThat(table.rows()).isEqualTo(calm.party.leaderboard().rows());
            assertThat(table.trophyWinners())
                    .isEqualTo(calm.party.leaderboard().trophyWinners())
                    .isSubsetOf(evening.party.names());
            assertThat(evening.party.bracket()).isEqualTo(calm.party.bracket());
            assertThat(roster.players().stream()
                            .mapToLong(PlayerRecord::matches)
                            .sum())
                    .as("no walkover is in a record")
                    .isEqualTo(2L * evening.party.competition().results().size());
            assertThat(roster.latest("")).isEmpty();
            return evening;
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    @Property(seed = "5", tries = 25)
    void allWhoStayMeetOnceHoweverOftenItIsPutAside(@ForAll @IntRange(min = 2, max = 5) int people, @ForAll long seed)
            throws IOException {
        Evening evening = interrupted(false, people, seed);

        List<String> staying = evening.party.names();
        for (String one : staying) {
            staying.stream()
                    .filter(other -> !other.equals(one))
                    .forEach(other -> assertThat(evening.met).contains(Set.of(one, other)));
        }
    }

    @Property(seed = "6", tries = 12)
    void aKnockoutPutsOutAllWhoStayButOne(@ForAll @IntRange(min = 2, max = 64) int people, @ForAll long seed)
            throws IOException {
        Party party = interrupted(true, people, seed).party;

        assertThat(party.bracket().orElseThrow().rounds().stream()
                        .flatMap(List::stream)
                        .flatMap(meeting -> meeting.loser().stream()))
                .hasSizeLessThan(people)
                .hasSizeGreaterThanOrEqualTo(party.names().size() - 1)
                .doesNotHaveDuplicates();
        assertThat(party.leaderboard().trophyWinners()).hasSize(1);
    }
}
