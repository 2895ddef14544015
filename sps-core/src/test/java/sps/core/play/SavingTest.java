package sps.core.play;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.classicAgainst;
import static sps.core.Plays.play;
import static sps.core.Plays.script;
import static sps.core.Plays.transcript;

import com.google.common.io.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.Tables;
import sps.core.play.Duel.Side;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class SavingTest {
    private static final ScoringPolicy TWO_WINS = ScoringPolicy.firstToWins(2);
    private static final ChoiceSource STONE = script(CLASSIC, "stone");

    private static Match after(String keys) {
        Match match = Match.recorded(CLASSIC, TWO_WINS, STONE);
        play(match, keys);
        return match;
    }

    private static void assertRefused(String saved, ScoringPolicy scoring, String cause) {
        assertThatExceptionOfType(InvalidInputException.class)
                .isThrownBy(() -> Match.resume(saved, scoring, STONE))
                .withMessageContaining(cause);
    }

    @Test
    void formatOneStillOpens() throws IOException {
        List<String> lines = Resources.readLines(getClass().getResource("saved-text-format-1.txt"), US_ASCII);

        Match sealed = Match.resume(lines.get(0), TWO_WINS, STONE);
        assertThat(sealed.transcript()).isEqualTo(transcript("PS", "SS"));
        assertThat(sealed.nextTurn().commitment())
                .isEqualTo("1e3e2818a61434455a70fbcb25f44f76dd6169a9ccd428139705c175cfa3ee6a");
        assertThat(play(sealed, "X").opponent()).hasToString("Paper");
        assertThat(sealed.result()).contains(Outcome.WIN);

        Match abandoned = Match.resume(lines.get(1), TWO_WINS, STONE);
        assertThat(abandoned.transcript()).isEqualTo(transcript("X", "S"));
        assertThat(abandoned.isOver()).isTrue();
        assertThat(abandoned.result()).isEmpty();

        Duel duel = Duel.resume(lines.get(2), TWO_WINS);
        assertThat(duel.score()).isEqualTo(new Score(0, 0, 1, 0, 1));
        assertThat(duel.choose(Side.SECOND, duel.transcript().rules().shape("山田"))
                        .flatMap(Round::reason))
                .contains("Dry Grass écrase 山田");
    }

    @Test
    void formatTwoStillOpens() throws IOException {
        List<String> lines = Resources.readLines(getClass().getResource("saved-text-format-2.txt"), US_ASCII);

        Match match = Match.resume(lines.get(0), STONE);
        assertThat(match.transcript()).isEqualTo(transcript("P", "S"));
        assertThat(match.isOver()).isFalse();
        play(match, "P");
        assertThat(match.result()).contains(Outcome.WIN);

        Duel resigned = Duel.resume(lines.get(1));
        assertThat(resigned.score()).isEqualTo(new Score(1, 0, 0, 2, 0));
        assertThat(resigned.result()).contains(Outcome.LOSS);
    }

    @Test
    void aMatchLeftAtOneNilIsNoWinUnlessAnotherPolicyIsGiven() {
        Match left = after("P");
        left.quit();

        assertThat(Match.resume(left.save(), STONE).result()).isEmpty();
        assertThat(Match.resume(left.save(), ScoringPolicy.firstToWins(1), STONE)
                        .result())
                .contains(Outcome.WIN);
    }

    @Test
    void textWithoutAPolicyNeedsOne() throws IOException {
        List<String> formatOne = Resources.readLines(getClass().getResource("saved-text-format-1.txt"), US_ASCII);
        ScoringPolicy lookalike = new ScoringPolicy() {
            @Override
            public int points(Outcome outcome) {
                return 1;
            }

            @Override
            public boolean isOver(History first) {
                return false;
            }

            @Override
            public String toString() {
                return "wins:2";
            }
        };

        for (String saved : List.of(
                formatOne.get(0), Match.recorded(CLASSIC, lookalike, STONE).save())) {
            assertThatThrownBy(() -> Match.resume(saved, STONE))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("holds no scoring policy");
        }
        assertThatThrownBy(() -> Duel.resume(formatOne.get(2))).hasMessageContaining("holds no scoring policy");
    }

    @Test
    void theSourceIsAskedOnceForEachRoundAndForAWaitingTurn() {
        Match match = after("PX");
        match.nextTurn();
        List<String> seen = new ArrayList<>();
        Match resumed = Match.resume(match.save(), TWO_WINS, past -> {
            seen.add(past.rounds() == 0 ? "start" : past.lastOwn() + " against " + past.lastOpponent());
            return CLASSIC.shape("paper");
        });
        assertThat(play(resumed, "S").opponent()).hasToString("Stone");
        assertThat(seen).containsExactly("start", "Stone against Paper", "Stone against Scissors");
    }

    @Test
    void aMatchThatWasOnlyStartedKeepsNothing() {
        assertThatIllegalStateException().isThrownBy(classicAgainst("stone")::save);
        assertThatIllegalStateException().isThrownBy(classicAgainst("stone")::transcript);
    }

    @Test
    void aPolicyThatWouldHaveEndedTheMatchSoonerIsRefused() {
        assertRefused(after("PP").save(), ScoringPolicy.firstToWins(1), "Round 2 could not have been played");
        Match waiting = after("P");
        waiting.nextTurn();
        assertRefused(waiting.save(), ScoringPolicy.firstToWins(1), "Round 2 could not have been played");
    }

    @Test
    void eachRefusalNamesItsCause() {
        String saved = after("P").save();
        assertRefused("", TWO_WINS, "not a saved match");
        assertRefused(saved.substring(0, 40), TWO_WINS, "cut short or changed");
        assertRefused(saved.replace("match.2.", "match.3."), TWO_WINS, "newer version of sps, in format 3");
        assertRefused(Duel.start(CLASSIC, TWO_WINS).save(), TWO_WINS, "a saved duel, not a saved match");
    }

    @Test
    void contentsThatDoNotFitAreRefusedThoughTheChecksumDoes() {
        assertRefused(packed("open"), TWO_WINS, "a part is missing");
        assertRefused(packed("open\nrock\n\n\n" + CLASSIC.text()), TWO_WINS, "too many shapes");
        assertRefused(packed("open\nwell\nrock\n\n" + CLASSIC.text()), TWO_WINS, "table lacks");
        assertRefused(packed("open\n\nrock\nabc\n" + CLASSIC.text()), TWO_WINS, "seal");
        assertRefused(packed("open goals:3\n\n\n\n" + CLASSIC.text()), TWO_WINS, "its scoring cannot be read");
        assertRefused(packed("second-resigned\n\n\n\n" + CLASSIC.text()), TWO_WINS, "damaged");
    }

    @Test
    void spaceAroundTheTextIsIgnored() {
        assertThat(Match.resume(after("PX").save() + "  \r\n", TWO_WINS, STONE).transcript())
                .isEqualTo(transcript("PX", "SS"));
    }

    @Test
    void theLargestTableIsSavedWithEveryShape() {
        Rules rules = Rules.parse(Tables.ring(101));
        Transcript played = Transcript.of(rules, rules.shapes(), rules.shapes());
        Transcript onAnother = Transcript.parse(Rules.parse(Tables.ring(99)), "");

        for (Transcript each : List.of(played, played, onAnother, played)) {
            assertThat(Duel.resume(Duel.after(each, TWO_WINS).save(), TWO_WINS).transcript())
                    .isEqualTo(each);
        }
    }

    @Test
    void aLargeTableIsReadOnceThoughASmallOneComesBetween() {
        String large = Duel.start(Rules.parse(Tables.ring(41)), TWO_WINS).save();
        Rules read = Duel.resume(large).rules();

        Duel.resume(Duel.start(CLASSIC, TWO_WINS).save());

        assertThat(Duel.resume(large).rules()).isSameAs(read);
    }

    private static String packed(String contents) {
        return Envelope.MATCH.pack(out -> out.write(contents));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            |a|table lacks
            open\\n|' '|table lacks
            open\\n|rock |at most 2,000,000 rounds
            open\\nrock\\n|rock |at most 2,000,000 rounds
            open\\n\\n\\n|f|table lacks
            open\\n\\n\\n\\n|x|limit of 1 MiB
            """)
    void textThatUnpacksWithoutEndIsRefusedAtALimit(String start, String filler, String cause) {
        String contents = (start == null ? "" : start.replace("\\n", "\n")) + filler.repeat(2_000_002);
        assertRefused(packed(contents), TWO_WINS, cause);
    }

    @Test
    @Tag("slow")
    void theLongestMatchThatCanBeSavedResumes() {
        List<Shape> stones = Collections.nCopies(2_000_000, CLASSIC.shape("stone"));
        Match match = Match.after(Transcript.of(CLASSIC, stones, stones), TWO_WINS, STONE);
        Turn waiting = match.nextTurn();

        assertThat(Match.resume(match.save(), TWO_WINS, STONE).score().draws()).isEqualTo(2_000_000);
        waiting.play(stones.get(0));
        assertThatThrownBy(match::save)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("2,000,000");
    }

    @Test
    void aTableThatIsNotLaidOutAsItsOwnTextIsNotGuessedAt() {
        assertRefused(packed("open\n\n\n\nA fails B\nB fails C\nC fails A"), TWO_WINS, "its table cannot be read");
    }

    @Test
    void aPlayerWhoResignsLosesWhateverTheScoreAlsoAfterSaving() {
        Match ahead = after("P");
        Match won = after("PP");
        ahead.nextTurn();

        ahead.resign();
        won.resign();

        assertThat(List.of(ahead, Match.resume(ahead.save(), STONE)))
                .allMatch(match -> match.isOver() && match.result().equals(Optional.of(Outcome.LOSS)));
        assertThat(Match.resume(won.save(), STONE).result()).contains(Outcome.WIN);
    }
}
