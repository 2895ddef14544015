package sps.core.competition;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.play.Score;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;

class CompetitionTest {
    private static final Score NARROW = new Score(1, 0, 0, 1, 0);
    private static final Score WIDE = new Score(9, 0, 0, 9, 0);
    private static final Score DRAWN = new Score(0, 1, 0, 1, 1);

    private static List<String> names(String words) {
        return List.of(words.split(" "));
    }

    private static Fixture match(Competition c, String first, String second) {
        return c.ready().stream()
                .filter(match -> match.has(first) && match.has(second))
                .findFirst()
                .orElseThrow()
                .seenBy(first);
    }

    /** Takes results such as "A>B", and "A>>B" for a wide margin. */
    private static Competition after(Competition start, String results) {
        Competition c = start;
        for (String result : names(results)) {
            String[] two = result.split(">+");
            c = c.withResult(match(c, two[0], two[1]), result.contains(">>") ? WIDE : NARROW);
        }
        return c;
    }

    private static String places(Competition c) {
        return c.table().stream().map(row -> row.name() + row.rank().orElse(0)).collect(joining(" "));
    }

    @Test
    void aNewcomerWhoWinsEverythingIsNotPassedByWalkovers() {
        Competition league = after(Competition.league(names("Mia Ned Oz Pia Lu")), "Ned>Lu")
                .without("Lu")
                .with("Bob");

        league = after(league, "Bob>Mia Bob>Ned Bob>Oz Bob>Pia Mia>>Ned Mia>>Oz Mia>>Pia Ned>Oz Ned>Pia Oz>Pia");

        assertThat(league.winners()).containsExactly("Bob");
        assertThat(places(league)).isEqualTo("Bob1 Mia2 Ned3 Oz4 Pia5 Lu0");
        assertThat(league.results()).filteredOn(not(league::counts)).hasToString("[Ned against Lu]");
    }

    @Test
    void whoeverBeatsAllWhoAreThereWinsThoughLeaversWhoCountBeatThem() {
        Competition league = after(Competition.league(names("A B C X Y")), "X>A Y>A B>>X B>>Y C>X C>Y")
                .without("X")
                .without("Y");

        assertThat(after(league, "B>C").ended().winners()).isEmpty();
        assertThat(places(after(league, "A>B A>C B>C"))).isEqualTo("A1 B2 C3 X0 Y0");
    }

    @Test
    void semiFinalistsWhoGoHomeAreStillThird() {
        Competition cup = after(Competition.knockout(names("A B C D E F G H")), "A>B C>D E>F G>H A>C E>G")
                .without("C")
                .without("G");

        assertThat(places(after(cup, "E>A"))).isEqualTo("E1 A2 C3 G3 B5 D5 F5 H5");
    }

    @Test
    void ofTwoWhoBothGoHomeNeitherAdvances() {
        Competition cup = after(Competition.knockout(names("A B C D E F G H")), "A>B C>D E>F G>H")
                .without("A")
                .without("C");

        Bracket.Meeting abandoned = cup.bracket().orElseThrow().rounds().get(1).get(0);
        assertThat(abandoned.isDecided()).isTrue();
        assertThat(abandoned.winner()).isEmpty();
        assertThat(places(after(cup, "G>E"))).isEqualTo("G1 A3 C3 E3 B5 D5 F5 H5");
    }

    @Test
    void aLeaverComesBackToAKnockoutUntilTheirOpponentHasPlayedOn() {
        Competition cup = after(Competition.knockout(names("A B C D")), "C>D");

        assertThat(cup.without("A").with("A")).isEqualTo(cup);
        assertThatThrownBy(() -> after(cup.without("A"), "B>C").with("A"))
                .hasMessage("A cannot come back: their opponent has played on.");
        assertThatThrownBy(() -> cup.with("E")).hasMessageStartingWith("Nobody can join a knockout");
    }

    @Test
    void aResultIsTakenBackUntilALaterMatchDependsOnIt() {
        Competition cup = after(Competition.knockout(names("A B C D")), "A>B C>D A>C");
        Competition league = after(Competition.league(names("A B C")), "A>B B>C C>A");
        Fixture first = league.results().get(0);

        assertThatIllegalStateException()
                .isThrownBy(() -> cup.withoutResult(cup.results().get(1)))
                .withMessage("a later match depends on C against D");
        assertThat(league.withPlayOff().withoutResult(first))
                .isEqualTo(league.ended().withoutResult(first));
        assertThatIllegalStateException()
                .isThrownBy(() -> after(league.withPlayOff(), "A>B").withoutResult(first));
    }

    @Test
    void aPlayOffOrdersThoseAtTheTopAndOneThatIsGivenUpLeavesThemLevel() {
        Competition level = after(Competition.league(names("A B C D")), "A>B B>C C>A A>D B>D C>D");

        assertThat(level.isOver()).isFalse();
        assertThat(places(after(level.withPlayOff(), "C>A C>B B>A"))).isEqualTo("C1 B2 A3 D4");
        assertThat(after(level.withPlayOff(), "C>A").ended().winners()).containsExactly("A", "B", "C");
        assertThatThrownBy(() -> level.withPlayOff().with("E")).hasMessageContaining("the play-off has begun");
        assertThat(level.withPlayOff().without("A").with("A").ready()).hasSize(3);
    }

    @Test
    void aMatchThatMustHaveAWinnerRefusesADrawAndAStranger() {
        Competition cup = Competition.knockout(names("A B"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> cup.withResult(cup.ready().get(0), DRAWN));
        assertThatThrownBy(() -> cup.withWinner(cup.ready().get(0), "C"))
                .hasMessage("C is not in the match of A against B.");
    }

    @Test
    void itTakesTwoTo256DifferentNamesOfUpTo200Characters() {
        List<String> many = IntStream.range(0, 257)
                .mapToObj(number -> "𝒳".repeat(197) + number)
                .toList();
        Competition largest = Competition.league(many.subList(0, 256));

        assertThat(largest.ready()).hasSize(256 * 255 / 2);
        assertThat(Competition.resume(largest.save())).isEqualTo(largest);
        assertThatThrownBy(() -> largest.with("one more")).hasMessageContaining("not 257");
        assertThatThrownBy(() -> Competition.knockout(many)).hasMessageContaining("not 257");
        assertThatThrownBy(() -> Competition.knockout(names("A"))).hasMessageContaining("not 1");
        assertThatThrownBy(() -> Competition.league(names("A a A"))).hasMessageContaining("two are called A");
        assertThatThrownBy(() -> Competition.league(List.of("A", "x".repeat(201))))
                .hasMessageContaining("200 characters");
    }

    @Test
    void anyTextSurvivesAsAName() {
        Competition cup =
                Competition.knockout(List.of("", " ", "a\nb\r", "\\u000A", "\uD800", "gone x", "$1\\", "\u0085"));

        assertThat(cup.save()).matches("[!-~]+");
        assertThat(Competition.resume(cup.save())).isEqualTo(cup);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "cup open/here A/here B",
                "league open/here A/here B",
                "league open/here A/here A/0 0 1",
                "league open/here A/here B/0 0 1/0 1 0",
                "league open/here A/here B/0 0 2",
                "league open/here A/here B/0 0 0",
                "knockout open/here A/here B/0 0 1 0 1 0 1 1",
                "knockout open/here A/here B/here C/here D/0 0 2 0"
            })
    void madeUpTextIsRefused(String lines) {
        String text = Envelope.COMPETITION.pack(out -> out.write(lines.replace('/', '\n')));

        assertThatThrownBy(() -> Competition.resume(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("is damaged");
    }

    /** The fixture was written by 3.0.0, and is never edited. */
    @Test
    void formatOneResumes() throws IOException {
        List<Competition> saved =
                Files.readAllLines(Path.of("src/test/resources/sps/core/released-3.0.0/competitions.txt")).stream()
                        .map(Competition::resume)
                        .toList();

        assertThat(saved).map(CompetitionTest::places).containsExactly("A0 B0 Zoë0 E3 D5", "C1 B2 A3 X0");
        assertThat(saved).map(Competition::ready).hasToString("[[A against Zoë], [A against B, B against C]]");
    }

    @Test
    void theLotPutsEverybodyFirstAndLosesNobody() {
        // Some name is never first less than once in 10^30 runs.
        assertThat(Stream.generate(() -> Competition.byLot(names("A B C"))).limit(200))
                .allMatch(drawn -> drawn.size() == 3 && drawn.containsAll(names("A B C")))
                .map(drawn -> drawn.get(0))
                .contains("A", "B", "C");
    }
}
