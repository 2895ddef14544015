package sps.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.host.HeadToHead;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Shape;
import sps.wording.RivalWording;

/** One player's match: takes their choices to the core, and remembers what the screens show. */
public final class MatchPresenter {
    /** A commitment, and the text that it was made from once the round is played. */
    public record Seal(long round, String commitment, Optional<String> reveal) {}

    /** What storing a match has shown. */
    public record Kept(
            List<String> troubles, boolean topsItsBoard, boolean canBeResumed, Optional<HeadToHead> runningScore) {}

    private final Evening evening;
    private final Sitting match;
    private @Nullable Round last;

    /** The last round may be from before a resume, and what the rival expected in it is not kept. */
    private boolean hasPlayed;

    private @Nullable Seal opened;
    private @Nullable Kept kept;
    private Consumer<Kept> onKept = unwatched -> {};

    MatchPresenter(Evening evening, Sitting match) {
        this.evening = evening;
        this.match = match;
        transcript().map(Transcript::rounds).ifPresent(resumed -> last = resumed.get(resumed.size() - 1));
    }

    /** Plays a shape, unless the match is over. */
    public void play(Shape shape, Consumer<Round> played) {
        if (match.isOver()) {
            return;
        }
        Optional<Seal> seal = sealed();
        Round round = match.play(shape);
        opened = seal.map(shut -> new Seal(shut.round(), shut.commitment(), round.reveal()))
                .orElse(null);
        advance(round, played);
    }

    /** Takes one person's shape in a duel. Their first choice stands, and the round is shown once both have chosen. */
    public void choose(Duel.Side side, Shape shape, Consumer<Round> played, Runnable waiting) {
        if (match.isOver() || match.hasChosen(side)) {
            return;
        }
        match.choose(side, shape).ifPresentOrElse(round -> advance(round, played), waiting);
    }

    private void advance(Round round, Consumer<Round> view) {
        last = round;
        hasPlayed = true;
        if (match.isOver()) {
            end();
        } else {
            view.accept(round);
        }
    }

    /** Stops and stores the match because the window is going. */
    public void leave() {
        if (!match.isOver()) {
            match.quit();
            // With the window gone, trouble can only be told where it was started.
            evening.files.afterAll(() -> match.keep().forEach(trouble -> System.err.println("sps gui: " + trouble)));
        }
    }

    /** The salute reads a party, which storing may change, so it is made first. */
    private void end() {
        evening.navigator.showSalute(this);
        Errand<Kept> storing =
                records -> new Kept(match.keep(), match.topsItsBoard(), match.canBeResumed(), match.runningScore());
        evening.files.send(storing, this::markKept, evening.navigator::warn);
    }

    private void markKept(Kept stored) {
        stored.troubles().forEach(evening.navigator::warn);
        kept = stored;
        onKept.accept(stored);
    }

    /** Tells one listener when the match has been stored, or at once if it has. */
    public void onKept(Consumer<Kept> listener) {
        onKept = listener;
        Optional.ofNullable(kept).ifPresent(listener);
    }

    /** Stops the match, and salutes it. */
    public void quit() {
        if (!match.isOver()) {
            match.quit();
            end();
        }
    }

    /** The seal on the choice that the computer has made for the coming round. */
    public Optional<Seal> sealed() {
        return match.commitment().map(hash -> new Seal(nextRound(), hash, Optional.empty()));
    }

    /** The seal of the round just played. */
    public Optional<Seal> opened() {
        return Optional.ofNullable(opened);
    }

    /** Returns the number of the round to come. */
    public long nextRound() {
        return match.score().rounds() + 1;
    }

    /** Returns the round just played, if any. */
    public Optional<Round> lastRound() {
        return Optional.ofNullable(last);
    }

    /** Returns the match, to be read. It is played through this class. */
    public Sitting sitting() {
        return match;
    }

    /** Returns the evening that this match is part of. */
    public Evening evening() {
        return evening;
    }

    /** Returns what is being played. */
    public Game game() {
        return match.setup().game();
    }

    /** Returns the name of the player, who is first, or of the other side. */
    public String name(Duel.Side side) {
        return side == Duel.Side.FIRST
                ? match.name()
                : isDuel() ? match.opponent().label() : OpponentWording.title(match.setup());
    }

    /** Says what the rival expected in the round just played; nothing against any other opponent. */
    public String expectation() {
        return RivalWording.expectation(match).filter(line -> hasPlayed).orElse("");
    }

    /** Says whether two people are playing. */
    public boolean isDuel() {
        return match.setup().isDuel();
    }

    /** Returns the rounds as a review takes them; empty if there are none, or too many to have been recorded. */
    public Optional<Transcript> transcript() {
        return match.transcript().filter(played -> !played.rounds().isEmpty());
    }
}
