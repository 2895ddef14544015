package sps.core.arena;

import java.util.List;
import java.util.function.Consumer;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Shape;

/** Turns the bytes noted for one match back into rounds, by playing them again. */
final class Replay {
    record Told(long match, String player, String opponent, Round round, Score score) implements PlayedRound {
        @Override
        public String toString() {
            return player + " against " + opponent + ", match " + match + ", " + round;
        }
    }

    private final long number;
    private final String player;
    private final String opponent;
    private final List<Shape> shapes;
    private final Match match;
    private int opponentShape;

    Replay(Plan plan, long index) {
        number = index + 1;
        player = plan.label(plan.pairOf(index).first());
        opponent = plan.label(plan.pairOf(index).second());
        shapes = plan.rules().shapes();
        match = Match.start(plan.rules(), ScoringPolicy.rounds(plan.rounds()), past -> shapes.get(opponentShape));
    }

    void tell(Note.Stretch stretch, Consumer<PlayedRound> listener) {
        byte[] noted = stretch.shapes();
        for (int at = 0; at < noted.length; at += 2) {
            opponentShape = noted[at + 1];
            Round round = match.nextTurn().play(shapes.get(noted[at]));
            listener.accept(new Told(number, player, opponent, round, match.score()));
        }
    }
}
