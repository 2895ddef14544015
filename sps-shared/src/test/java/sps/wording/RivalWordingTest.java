package sps.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;

class RivalWordingTest {
    private static Sitting played(String opponent, String keys) {
        Setup setup = Setup.of("classic")
                .with(Setup.Part.OPPONENT, opponent)
                .with(Setup.Part.SEED, "1")
                .with(Setup.Part.LENGTH, "rounds:20");
        Sitting match = Host.open(setup).seat("Ann");
        keys.chars().forEach(key -> match.play(setup.game().rules().shape(Character.toString(key))));
        return match;
    }

    @Test
    void theReasonLeavesOutTheRoundThatItWasFor() {
        assertThat(RivalWording.expectation(played("rival", "sssssssx")))
                .contains("The rival expected Stone: you kept playing Stone, 7 times in a row.");
    }

    @Test
    void theSaluteCountsTheRoundsInWhichItWasRight() {
        String keys = "sssssssx";
        int named = 0;
        int right = 0;
        for (int rounds = 1; rounds <= keys.length(); rounds++) {
            String said = RivalWording.expectation(played("rival", keys.substring(0, rounds)))
                    .orElseThrow();
            named += said.startsWith("The rival expected") ? 1 : 0;
            right += said.startsWith("The rival expected " + (rounds < keys.length() ? "Stone" : "Scissors")) ? 1 : 0;
        }

        assertThat(named).as("a guess is not counted").isLessThan(keys.length()).isGreaterThan(right);
        assertThat(RivalWording.howOftenRight(played("rival", keys)))
                .contains("The rival said what it expected in " + named + " rounds, and was right in " + right + ".");
    }

    @Test
    void theSaluteSaysNothingOfGuessesOrOfTheChampion() {
        assertThat(RivalWording.howOftenRight(played("rival", "s"))).isEmpty();
        assertThat(RivalWording.howOftenRight(played("champion", "ssssssss"))).isEmpty();
    }
}
