package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * A contest whose matches are recorded up to a limit, and in which the opponent's shape can be dictated: by a second
 * person, or by the rounds of a match that is resumed.
 */
final class RecordedContest {
    static final int MOST_ROUNDS_KEPT = 100_000;

    private final Game game;
    private final Contest contest;
    private @Nullable ChoiceSource computer;
    private @Nullable Shape dictated;
    private boolean anyRound;

    RecordedContest(Game game) {
        this.game = game;
        this.contest = Contest.of(game.withScoring(new NoResultWithoutARound()), this::opponentsShape);
    }

    Contest contest() {
        return contest;
    }

    private Shape opponentsShape(History past) {
        // Asked even in vain, so that it stays in step.
        Shape chosen = computer == null ? null : computer.choose(past);
        return requireNonNull(dictated == null ? chosen : dictated);
    }

    Recording start(String name) {
        Match match = contest.start(name);
        anyRound = false;
        return new Recording(match);
    }

    /** Takes the source that plays from now on. Two people need none. */
    void seatComputer(ChoiceSource source) {
        computer = source;
    }

    /** One match of the contest, and its rounds. */
    final class Recording {
        final Match match;
        private final List<Shape> own = new ArrayList<>();
        private final List<Shape> other = new ArrayList<>();

        private Recording(Match match) {
            this.match = match;
        }

        Round play(Shape player, Shape opponent) {
            dictated = opponent;
            try {
                return play(player);
            } finally {
                dictated = null;
            }
        }

        Round play(Shape player) {
            Round round = match.nextTurn().play(player);
            anyRound = true;
            if (round.number() <= MOST_ROUNDS_KEPT) {
                own.add(round.player());
                other.add(round.opponent());
            }
            return round;
        }

        /** Empty if the match is too long. */
        Optional<Transcript> transcript() {
            return match.score().rounds() > MOST_ROUNDS_KEPT
                    ? Optional.empty()
                    : Optional.of(Transcript.of(game.rules(), own, other));
        }
    }

    /** The game's scoring, except that to quit before the first round is to leave, and not a draw at 0-0. */
    private final class NoResultWithoutARound implements ScoringPolicy {
        @Override
        public int points(Outcome outcome) {
            return game.scoring().points(outcome);
        }

        @Override
        public boolean isOver(History first) {
            return game.scoring().isOver(first);
        }

        @Override
        public OptionalDouble progress(History seat) {
            return game.scoring().progress(seat);
        }

        @Override
        public boolean endsByQuitting() {
            return anyRound && game.scoring().endsByQuitting();
        }
    }
}
