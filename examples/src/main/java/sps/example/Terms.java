package sps.example;

import java.util.Optional;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** What the chat bot plays, and how it tells a round. */
final class Terms {
    static final Rules RULES = Rules.named("standard");
    static final ScoringPolicy SCORING = ScoringPolicy.firstToWins(2);

    private Terms() {}

    static String report(Round round, Score score, Optional<Outcome> result) {
        return round.reason().orElse("Both chose " + round.player()) + ". " + standing(score, result);
    }

    static String standing(Score score, Optional<Outcome> result) {
        return result.map(outcome -> outcome == Outcome.WIN ? "You win the match, " : "You lose the match, ")
                        .orElse("Your score is ")
                + score.points() + "-" + score.opponentPoints() + ".";
    }
}
