package sps.benchmarks;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import sps.core.bots.Bots;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Somebody who plays classic matches, each against a new opponent that has a fresh seed and is told the past. */
final class Visitor {
    /** The opponents that are compared. */
    enum Computer {
        CHAMPION,
        RIVAL
    }

    private final Computer computer;
    private final SplittableRandom seeds;
    private final List<Transcript> others;
    private final List<Transcript> theirs = new ArrayList<>();

    Visitor(Computer computer, SplittableRandom seeds, List<Transcript> others) {
        this.computer = computer;
        this.seeds = seeds;
        this.others = others;
    }

    /** Plays one match with the next shapes. Returns the visitor's result, or empty if the shapes ran out. */
    Optional<Outcome> play(Iterator<Shape> shapes) {
        long seed = seeds.nextLong();
        ChoiceSource opponent = computer == Computer.RIVAL ? Bots.rival(seed, theirs, others) : Bots.champion(seed);
        Match match = Match.recorded(RecordedGames.RULES, Game.classic().scoring(), opponent);
        while (!match.isOver() && shapes.hasNext()) {
            match.nextTurn().play(shapes.next());
        }
        theirs.add(match.transcript());
        return match.result();
    }

    boolean wins(List<Shape> shapes) {
        return play(shapes.iterator()).orElseThrow() == Outcome.WIN;
    }

    List<Transcript> matches() {
        return theirs;
    }
}
