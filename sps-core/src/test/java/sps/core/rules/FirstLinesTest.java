package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file's first line may be a title, a heading or a rule, and none is taken for another. */
class FirstLinesTest {
    private static final String CIRCLE = "\nRock beats Scissors\nScissors beats Paper\nPaper beats Rock";

    @ParameterizedTest
    @ValueSource(strings = {"What beats what", "Who beats who?", "Who wins against whom", "How to win"})
    void aTitleIsPassedOver(String title) {
        assertThat(Rules.parse(title + CIRCLE)).isEqualTo(Rules.parse(CIRCLE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Dynamite beats everything", "Dynamite > Gun", "Lizard poisons Spock", "Spock loses to Lizard"})
    void aRuleOfShapesThatNoOtherNamesIsNoTitle(String rule) {
        assertThatThrownBy(() -> Rules.parse(rule + CIRCLE)).isInstanceOf(InvalidInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Loser,Wins", "Loser,Win", "Against,Wins", "Opponent plays,Wins", "Loser,Beats"})
    void aHeadingThatDoesNotSayWhoseWinItIsIsRefused(String heading) {
        assertThatThrownBy(() -> Rules.parse(heading + "\nRock,Paper\nPaper,Scissors\nScissors,Rock"))
                .hasMessageStartingWith("Line 1: ")
                .hasMessageContaining("whose win");
    }
}
