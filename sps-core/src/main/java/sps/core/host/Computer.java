package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.bots.Bots;
import sps.core.bots.simple.Draws;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Shape;

/** The computer through one evening. It carries on from match to match, so resuming one needs to know how far it was. */
final class Computer {
    /**
     * The computer in one match.
     *
     * @param seed as it is to be stored, also if it was picked; empty if there is none
     * @param position how far it had come before, as that is stored; empty if its play cannot be repeated
     * @param isNewRival whether it is the rival, and the player has never met it
     */
    record Seated(ChoiceSource source, String seed, String position, boolean isNewRival) {}

    /** Resuming takes it through so many steps at most. */
    private static final long FURTHEST_POSITION = 999_999_999;

    private final Game game;

    /** The seed as it was typed, or the one that was picked. */
    final Optional<String> shownSeed;

    private final @Nullable Long seed;
    private final boolean repeatable;

    /** Null for the rival, who is made anew for each person. */
    private final @Nullable ChoiceSource source;

    private long asked;

    Computer(Setup setup) {
        Opponent opponent = setup.opponent();
        this.game = setup.game();
        this.shownSeed = setup.asksForSeed()
                ? Optional.of(Long.toString(game.freshSeed()))
                : setup.typed(Setup.Part.SEED).map(Typed::trim);
        this.seed = shownSeed.map(game::parseSeed).orElse(null);
        this.repeatable =
                opponent.kind() != Opponent.Kind.OWN && (seed != null || opponent.kind() == Opponent.Kind.SCRIPTED);
        this.source =
                setup.remembersPlayers() ? null : seed == null ? opponent.source(game) : opponent.source(game, seed);
    }

    /** Returns how many steps it has taken, which gives away nobody's moves. */
    private String position() {
        long steps = repeatable && source instanceof Draws.User learner
                ? learner.draws().count()
                : asked;
        return repeatable && steps > 0 && steps <= FURTHEST_POSITION ? Long.toString(steps) : "";
    }

    /** Takes it to where it was before a match that is being resumed. */
    void catchUp(Unfinished match) {
        long steps = match.line.position().matches("[0-9]{1,9}") ? Long.parseLong(match.line.position()) : 0;
        if (source instanceof Draws.User learner) {
            while (learner.draws().count() < steps) {
                learner.draws().nextLong();
            }
        } else if (source != null) {
            Shape any = game.rules().shapes().get(0);
            Match.simulate(game.rules(), ScoringPolicy.winsUntilQuit(), this::choose, past -> any, steps);
        }
        for (Transcript played : source == null ? List.<Transcript>of() : match.earlier) {
            Match earlier = Match.after(played, game.scoring(), this::choose);
            // Whoever quits does so after the computer has chosen once more.
            if (!earlier.isOver()) {
                earlier.nextTurn();
            }
        }
    }

    private Shape choose(History past) {
        asked++;
        return requireNonNull(source).choose(past);
    }

    /** Takes its seat for one match. */
    Seated against(Seating start, Records records, boolean metTonight) {
        if (source != null) {
            return new Seated(this::choose, shownSeed.orElse(""), position(), false);
        }
        RivalsPast past = new RivalsPast(start, game.rules(), records);
        ChoiceSource rival = Bots.rival(seed == null ? ChoiceSource.freshSeed() : seed, past.theirs, past.others);
        return new Seated(rival, shownSeed.orElse(""), "", !metTonight && !past.metBefore);
    }
}
