package sps.core.records.disk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** A kept match, as one of the people in it saw it. */
public record Appearance(KeptMatch match, boolean second) {
    /** Leaves out whoever has been forgotten. */
    public static List<Appearance> in(List<KeptMatch> matches) {
        List<Appearance> all = new ArrayList<>();
        for (KeptMatch match : matches) {
            if (!match.player().isEmpty()) {
                all.add(new Appearance(match, false));
            }
            if (!match.versus().isEmpty()) {
                all.add(new Appearance(match, true));
            }
        }
        return all;
    }

    public String name() {
        return second ? match.versus() : match.player();
    }

    /** The computer's spec, or the other person's name. */
    public String opponent() {
        if (!match.isDuel()) {
            return match.terms().opponent();
        }
        String other = second ? match.player() : match.versus();
        return other.isEmpty() ? "(forgotten)" : other;
    }

    public Optional<Outcome> result() {
        return second ? match.result().map(Outcome::opposite) : match.result();
    }

    public Transcript transcript(Rules rules) {
        return opening(rules, 100_000);
    }

    public Transcript opening(Rules rules, int mostRounds) {
        Transcript played = Moves.read(match.moves(), rules, mostRounds);
        return second ? played.opposite() : played;
    }
}
