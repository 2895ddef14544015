package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import sps.core.bots.Bots;
import sps.core.bots.Expectation;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.records.facts.KeptMatch;
import sps.core.records.ledger.Ledger;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** One match of an evening, with who plays it and what becomes of it. For one thread at a time. */
public final class Sitting {
    private final Setup setup;

    final Seating start;

    private final Records records;
    private final @Nullable Party party;

    private final Computer.@Nullable Seated computer;
    private final Match match;

    /** Between two people this gathers each round's choices, and the match then takes the second's in the computer's place. */
    private final @Nullable Duel duel;

    private Shape secondsChoice;

    private Optional<Expectation> expected = Optional.empty();
    private long expectations;
    private long rightExpectations;

    private @Nullable Keeping keeping;
    private boolean isKept;

    Sitting(Setup setup, Seating start, Records records, Computer.@Nullable Seated computer, @Nullable Party party) {
        this.setup = setup;
        this.party = party;
        this.start = start;
        this.records = records;
        this.computer = computer;
        Transcript played = Transcript.parse(setup.game().rules(), start.movesSoFar());
        this.duel = computer == null ? Duel.after(played, setup.game().scoring()) : null;
        this.secondsChoice = played.rules().shapes().get(0);
        this.match = Match.after(
                played, setup.game().scoring(), computer == null ? past -> secondsChoice : computer.source());
        if (start.resumed() != null && start.resumed().position().matches("[0-9]{1,9}/[0-9]{1,9}")) {
            String[] counts = start.resumed().position().split("/", -1);
            rightExpectations = Long.parseLong(counts[0]);
            expectations = Long.parseLong(counts[1]);
        }
        prepareARound();
    }

    /** The computer chooses before anything can ask the player. */
    private void prepareARound() {
        if (isTooLongToRecord()) {
            match.stopRecording();
        }
        if (computer != null && !match.isOver()) {
            match.nextTurn();
        }
    }

    boolean isTooLongToRecord() {
        return score().rounds() > KeptMatch.MOST_ROUNDS;
    }

    /** {@return what is being played} */
    public Setup setup() {
        return setup;
    }

    /** {@return whether the player meets the rival for the first time, and so must be told that it remembers them} */
    public boolean isFirstAgainstTheRival() {
        return computer != null && computer.isNewRival();
    }

    /**
     * {@return what the rival expected in the round just played, and never in the coming one} It is empty if the rival
     * only guessed, and against any other opponent.
     */
    public Optional<Expectation> expectation() {
        return expected;
    }

    /** {@return in how many rounds there has been an {@link #expectation()}} */
    public long expectations() {
        return expectations;
    }

    /** {@return in how many of those the player showed what was expected} */
    public long rightExpectations() {
        return rightExpectations;
    }

    /** {@return the player's record, once {@link #keep()} has put this match into it} It reads the ledger. */
    public Optional<PlayerRecord> record() {
        return keeping().isStored() && !start.player().isForgotten()
                ? PlayerRecord.read(records.ledger, start.player().person)
                : Optional.empty();
    }

    /** {@return all finished matches between these two sides, once {@link #keep()} has stored this one} It reads the ledger. */
    public Optional<HeadToHead> runningScore() {
        String other = duel == null ? setup.opponent().spec() : opponent().label();
        boolean isForgotten = start.players().stream().anyMatch(Player::isForgotten);
        return record().filter(player -> !isForgotten).stream()
                .flatMap(player -> player.opponents().stream())
                .filter(met -> met.isPerson() == (duel != null) && PlayerNames.areOnePerson(other, met.opponent()))
                .findFirst();
    }

    /** {@return this match's place in its evening, from 1} */
    public long number() {
        return start.number();
    }

    /**
     * {@return the player's name, never blank} It follows a renaming, and is one such as {@code Player 1} once they are
     * forgotten.
     */
    public String name() {
        return start.shownPlayer();
    }

    /** {@return what to call the other side} */
    public OpponentName opponent() {
        Player second = start.second();
        return second == null ? OpponentName.computer() : Setup.OtherSide.person(second.shown());
    }

    /**
     * Seals the computer's choice for the coming round, so that the round will have a {@link Round#reveal()}.
     *
     * @return the commitment, the same until the round is played; empty without proof, or once the match is over
     */
    public Optional<String> commitment() {
        return setup.isProved() && !isOver() ? Optional.of(match.nextTurn().commitment()) : Optional.empty();
    }

    /**
     * Plays a round against the shape that the computer has already chosen.
     *
     * @param shape the player's shape
     * @return the round
     * @throws IllegalStateException if the match is over, or is a duel
     */
    public Round play(Shape shape) {
        if (computer == null) {
            throw new IllegalStateException("two people play a duel through choose()");
        }
        Turn turn = match.nextTurn();
        // Read before the rival chooses again, and kept only once the player's shape is in.
        Optional<Expectation> expectation =
                setup.remembersPlayers() ? Bots.expectation(computer.source()) : Optional.empty();
        Round round = turn.play(shape);
        expected = expectation;
        expectations += expected.isPresent() ? 1 : 0;
        rightExpectations += expected.map(Expectation::shape).equals(Optional.of(shape)) ? 1 : 0;
        prepareARound();
        return round;
    }

    /**
     * Takes one person's shape in a duel, in either order. Nothing gives it away until the other has chosen.
     *
     * @param side the player, who is first, or the second person
     * @param shape their shape
     * @return the round, once both have chosen
     * @throws IllegalStateException if that side has chosen, or the match is over or is no duel
     */
    public Optional<Round> choose(Duel.Side side, Shape shape) {
        if (duel == null) {
            throw new IllegalStateException(side + " has no choice to make against the computer; use play()");
        }
        Optional<Round> round = duel.choose(side, shape);
        if (round.isPresent()) {
            secondsChoice = round.get().opponent();
            match.nextTurn().play(round.get().player());
        }
        return round;
    }

    /**
     * Says whether one person of a duel is waiting for the other.
     *
     * @param side the player, who is first, or the second person
     * @return true from their choice until the round is played
     */
    public boolean hasChosen(Duel.Side side) {
        requireNonNull(side, "side");
        return duel != null && duel.hasChosen(side);
    }

    /** {@return the rounds so far, those from before a resume included; empty for a match of over 100,000 rounds} */
    public Optional<Transcript> transcript() {
        return isTooLongToRecord() ? Optional.empty() : Optional.of(match.transcript());
    }

    /** Stops the match, as {@link Match#quit()} does, except that a match without a round never has a result. */
    public void quit() {
        match.quit();
        if (duel != null) {
            duel.quit();
        }
    }

    /** {@return whether play has stopped, because the match is finished or left} */
    public boolean isOver() {
        return match.isOver();
    }

    /** {@return the score now, from the player's side} */
    public Score score() {
        return match.score();
    }

    /** {@return the player's result; empty while the match runs, or if it was left} */
    public Optional<Outcome> result() {
        // To quit before the first round is to leave, and not a draw at 0-0.
        return score().rounds() == 0 ? Optional.empty() : match.result();
    }

    /** {@return how near the player is to the target, from 0 to 1; empty if there is no target} */
    public OptionalDouble progress() {
        return match.progress();
    }

    /** {@return how near the opponent is to the target, likewise} */
    public OptionalDouble opponentProgress() {
        return match.opponentProgress();
    }

    /**
     * Stores this match once, in one write with its place in the hall of fame or in its party. It waits for the disk, so a
     * window calls it on another thread, and may read the finished sitting meanwhile.
     *
     * @return a sentence fit to show for each thing that could not be stored; usually none
     * @throws IllegalStateException if the match is still running
     */
    public List<String> keep() {
        requireOver();
        if (isKept || score().rounds() == 0) {
            return List.of();
        }
        isKept = true;
        List<String> troubles = new ArrayList<>(
                party != null ? party.keep() : isSaved() ? keeping().store() : List.of());
        troubles.addAll(keeping().remarks());
        if (!keeping().isStored()) {
            transcript().ifPresent(played -> records.unsaved.add(start, played));
        }
        return List.copyOf(troubles);
    }

    /** It is made when it is first needed, so that the first prompt does not wait for its class. */
    synchronized Keeping keeping() {
        if (keeping == null) {
            keeping = new Keeping(this, records.ledger);
        }
        return keeping;
    }

    void requireOver() {
        if (!isOver()) {
            throw new IllegalStateException(name() + "'s match is still running; finish or quit it first");
        }
    }

    /** Returns the line of a match whose play has stopped. One that is left holds what the computer needs to go on. */
    KeptMatch line() {
        String position = computer == null ? "" : computer.position();
        long earliest = start.resumed() == null ? 0 : start.resumed().kept() + 1;
        return new KeptMatch(
                start.id(),
                start.begun(),
                Math.max(Ledger.now(), earliest),
                start.player().person,
                start.second() == null ? null : start.second().person,
                setup.terms(computer == null ? "" : computer.seed()),
                result().isPresent() ? "" : expectations == 0 ? position : rightExpectations + "/" + expectations,
                transcript().map(Transcript::text).orElse(""),
                result().orElse(null),
                result().isPresent() && setup.competesForFame() ? score() : null);
    }

    /**
     * {@return whether {@link #keep()} will store anything} It will not if the set-up is not saved, or the player has
     * no name in a game that asks for none.
     */
    public boolean isSaved() {
        return setup.isSaved();
    }

    /** {@return whether this match was left, and {@link #keep()} has stored it; never against a source of your own} A party's match goes on with its party. */
    public boolean canBeResumed() {
        return party == null
                && keeping().isStored()
                && result().isEmpty()
                && setup.opponent().kind() != Opponent.Kind.OWN
                && start.players().stream().noneMatch(Player::isForgotten);
    }

    /**
     * {@return whether this is a win that {@link #keep()} has put alone at the top of a board with other games on it}
     * It reads the hall of fame, so keep it off an event thread.
     */
    public boolean topsItsBoard() {
        return result().equals(Optional.of(Outcome.WIN)) && keeping().topsItsBoard();
    }
}
