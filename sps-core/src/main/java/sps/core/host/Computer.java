package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
     * @param isNewRival whether it is the rival, and the player has never met it
     */
    record Seated(ChoiceSource source, String seed, boolean isNewRival) {}

    private final Game game;
    private final Optional<String> typedSeed;
    private final @Nullable Long seed;
    private final boolean repeatable;

    /** Null for the rival, who is made anew for each person. */
    private final @Nullable ChoiceSource source;

    private long asked;

    Computer(Setup setup) {
        Opponent opponent = setup.opponent();
        this.game = setup.game();
        this.typedSeed = setup.typed(Setup.Part.SEED).map(Typed::trim);
        this.seed = setup.asksForSeed()
                ? Long.valueOf(game.freshSeed())
                : typedSeed.map(game::parseSeed).orElse(null);
        this.repeatable =
                opponent.kind() != Opponent.Kind.OWN && (seed != null || opponent.kind() == Opponent.Kind.SCRIPTED);
        this.source =
                setup.remembersPlayers() ? null : seed == null ? opponent.source(game) : opponent.source(game, seed);
    }

    /** Returns the seed as it was typed, or the one that was picked. */
    Optional<String> seed() {
        return typedSeed.isPresent() || seed == null ? typedSeed : Optional.of(seed.toString());
    }

    /** Returns how many steps it has taken, which gives away nobody's moves; 0 if its play cannot be repeated. */
    long position() {
        return !repeatable
                ? 0
                : source instanceof Draws.User learner ? learner.draws().count() : asked;
    }

    /** Takes it to where it was before a match that is being resumed. */
    void catchUp(Unfinished match) {
        if (source instanceof Draws.User learner) {
            while (learner.draws().count() < match.position()) {
                learner.draws().nextLong();
            }
        } else if (source != null) {
            Shape any = game.rules().shapes().get(0);
            Match.simulate(game.rules(), ScoringPolicy.winsUntilQuit(), this::choose, past -> any, match.position());
        }
        for (Transcript played : source == null ? List.<Transcript>of() : match.earlier()) {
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
    Seated against(Seating start, RivalsMemory memory, boolean metTonight) {
        if (source != null) {
            return new Seated(this::choose, seed().orElse(""), false);
        }
        RivalsPast past = memory.recall(game.rules(), start);
        ChoiceSource rival = past.rival(seed == null ? ChoiceSource.freshSeed() : seed);
        return new Seated(rival, seed().orElse(""), !metTonight && !past.metBefore());
    }
}
