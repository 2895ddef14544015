package sps.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ForecasterTest {
    private static final Rules RULES = Rules.named("standard");

    /** The bot is the transcript's opponent. It ignores its own past shapes, so any will do for those. */
    private static String answerTo(String... theirs) {
        List<Shape> player = Arrays.stream(theirs).map(RULES::shape).toList();
        List<Shape> bot = Collections.nCopies(theirs.length, RULES.shape("rock"));
        return Transcript.of(RULES, player, bot).ask(new Forecaster(1)).id();
    }

    @Test
    void itBeatsWhatFollowedTheLastShapeBefore() {
        assertEquals("scissors", answerTo("rock", "paper", "rock"));
        assertEquals("rock", answerTo("rock", "scissors", "rock"));
    }

    @Test
    void aHabitOutweighsOneException() {
        assertEquals("scissors", answerTo("rock", "paper", "rock", "paper", "rock", "scissors", "rock"));
    }
}
