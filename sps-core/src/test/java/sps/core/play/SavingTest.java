package sps.core.play;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.classicAgainst;
import static sps.core.Plays.play;
import static sps.core.Plays.script;
import static sps.core.Plays.transcript;

import com.google.common.io.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sps.core.Tables;
import sps.core.play.Duel.Side;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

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
        assertThat(duel.score()).isEqualTo(Score.of(0, 0, 1, 0, 1));
        assertThat(duel.choose(Side.SECOND, duel.transcript().rules().shape("山田"))
                        .flatMap(Round::reason))
                .contains("Dry Grass écrase 山田");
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
        assertRefused(saved.replace("match.1.", "match.2."), TWO_WINS, "newer version of sps, in format 2");
        assertRefused(Duel.start(CLASSIC, TWO_WINS).save(), TWO_WINS, "a saved duel, not a saved match");
    }

    @Test
    void contentsThatDoNotFitAreRefusedThoughTheChecksumDoes() {
        assertRefused(Envelope.MATCH.pack("open"), TWO_WINS, "a part is missing");
        assertRefused(Envelope.MATCH.pack("open\nrock\n\n\n" + CLASSIC.text()), TWO_WINS, "too many shapes");
        assertRefused(Envelope.MATCH.pack("open\nwell\nrock\n\n" + CLASSIC.text()), TWO_WINS, "table lacks");
        assertRefused(Envelope.MATCH.pack("open\n\nrock\nabc\n" + CLASSIC.text()), TWO_WINS, "seal");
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
        assertThat(Duel.resume(Duel.after(played, TWO_WINS).save(), TWO_WINS).transcript())
                .isEqualTo(played);
    }
}
