package sps.wording;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.host.Host;
import sps.core.host.Leaderboard;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.rules.Rules;

/** What both front ends say during and after a match. */
class MatchWordsTest {
    private static final Setup ONE_ROUND =
            Setup.of("classic").with(Setup.Part.LENGTH, "points:1").with(Setup.Part.OPPONENT, "script:stone");

    private static Sitting played(Host host, String name, String shape) {
        Sitting match = host.seat(name);
        host.setup().game().rules().find(shape).ifPresentOrElse(match::play, match::quit);
        return match;
    }

    private static List<String> cells(Leaderboard board, boolean narrow) {
        List<TableWording.Column> columns = TableWording.columns(board, narrow);
        return Stream.concat(
                        Stream.of(columns.stream().map(TableWording.Column::heading)),
                        board.rows().stream()
                                .map(row -> columns.stream()
                                        .map(column -> column.cell().apply(row))))
                .map(line -> line.collect(joining("|")))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paper    | Congratulations, Ann! You win 2-0.
            stone    | A shared victory! Ann and the computer finish 1-1.
            scissors | The computer wins 2-0. Better luck next time, Ann.
            quit     | Ann leaves the game unfinished, at 0-0.
            """)
    void theSaluteGivesTheWinnersPointsFirst(String shape, String salute) {
        assertThat(SaluteWording.salute(played(Host.open(ONE_ROUND), "Ann", shape)))
                .isEqualTo(salute);
    }

    @Test
    void aLoserWhoGotHalfWayIsPraised() {
        Sitting match = Host.open(ONE_ROUND.with(Setup.Part.LENGTH, "rounds:3")).seat("Ann");
        Stream.of("paper", "scissors", "scissors")
                .map(match.setup().game().rules()::shape)
                .forEach(match::play);

        assertThat(SaluteWording.salute(match)).isEqualTo("The computer wins 2-1. Well played, Ann.");
    }

    @Test
    void aTableHasAColumnOfMarksOnlyIfItHasMarks() {
        Host host = Host.open(ONE_ROUND);
        played(host, "Ann", "paper");
        assertThat(cells(host.leaderboard(), false))
                .containsExactly("Place|Player|Points|Computer|Result", "1|Ann|2|0|won");

        played(host, "Bo", "quit");
        played(host, "Cy", "stone");
        assertThat(cells(host.leaderboard(), false))
                .endsWith("1|Ann|2|0|won|BEST", "2|Cy|1|1|shared|WORST", "|Bo|0|0|unfinished|");
    }

    @Test
    void aNarrowTableOfPeopleJoinsTheirCounts() {
        Host host =
                Host.open(Setup.of("classic").with(Setup.Part.LENGTH, "wins:1").with(Setup.Part.VERSUS, "Bo"));
        Sitting duel = host.seat("Ann");
        duel.choose(Duel.Side.FIRST, duel.setup().game().rules().shape("stone"));
        duel.choose(Duel.Side.SECOND, duel.setup().game().rules().shape("paper"));

        assertThat(SaluteWording.salute(duel)).isEqualTo("Congratulations, Bo! You win 1-0.");
        assertThat(cells(host.leaderboard(), true))
                .containsExactly("#|Player|W-D-L|+/-", "1|Bo|1-0-0|+1", "2|Ann|0-0-1|-1");
    }

    @Test
    void onlyANewcomerToTheRivalIsToldThatItRemembers() {
        Host host = Host.open(Setup.of("classic").with(Setup.Part.OPPONENT, "rival"));

        assertThat(RivalWording.notice(played(host, "Ann", "quit"), () -> ""))
                .get()
                .asString()
                .contains("until sps ends");
        assertThat(RivalWording.notice(played(host, "Ann", "quit"), () -> "")).isEmpty();
        assertThat(RivalWording.expectation(played(Host.open(ONE_ROUND), "Ann", "paper")))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void noShapeCanTakeACommandsKey(MatchCommand command) {
        assertThat(MatchCommand.of(" " + command.key().toLowerCase(Locale.ROOT)))
                .contains(command);
        assertThatThrownBy(() -> Rules.builder().shape("Owl", command.key())).hasMessageContaining("reserved");
    }
}
