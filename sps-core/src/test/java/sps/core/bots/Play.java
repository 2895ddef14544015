package sps.core.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import sps.core.Tables;
import sps.core.bots.simple.Sparring;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Matches between sources, for the tests of this package. */
final class Play {
    static final Rules STANDARD = Rules.named("standard");

    private Play() {}

    static LongFunction<ChoiceSource> learner(String name) {
        return switch (name) {
            case "frequency" -> Bots::frequency;
            case "markov" -> Bots::markov;
            case "win-stay" -> Sparring::winStay;
            case "copycat" -> Sparring::copycat;
            case "champion" -> Bots::champion;
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** A built-in table, or for a number the ring of that many shapes, which has ties if the number is even. */
    static Rules table(String name) {
        if (!Character.isDigit(name.charAt(0))) {
            return Rules.named(name);
        }
        return Rules.parse(Tables.ring(Integer.parseInt(name)));
    }

    static List<Shape> shapes(Rules rules, String names) {
        return Arrays.stream(names.split(" ")).map(rules::shape).toList();
    }

    /** Returns the first source's wins minus losses. */
    static long net(Rules rules, int rounds, ChoiceSource first, ChoiceSource second) {
        Score score = Match.simulate(rules, ScoringPolicy.rounds(rounds), first, second, rounds);
        return score.wins() - score.losses();
    }

    /** Returns the mean of {@link #net} over matches seeded 0, 1, 2 and so on, both sides getting the same seed. */
    static double meanNet(
            Rules rules, int matches, int rounds, LongFunction<ChoiceSource> first, LongFunction<ChoiceSource> second) {
        double total = 0;
        for (int seed = 0; seed < matches; seed++) {
            total += net(rules, rounds, first.apply(seed), second.apply(seed));
        }
        return total / matches;
    }

    static ChoiceSource recording(ChoiceSource source, List<Shape> into) {
        return past -> {
            Shape shape = source.choose(past);
            into.add(shape);
            return shape;
        };
    }

    static List<Shape> moves(Rules rules, int rounds, ChoiceSource source, ChoiceSource other) {
        List<Shape> moves = new ArrayList<>();
        net(rules, rounds, recording(source, moves), other);
        return moves;
    }

    /** Replays a game as if the learner had played {@code own}, and returns what it would have chosen. */
    static List<Shape> replay(Rules rules, ChoiceSource learner, List<Shape> own, List<Shape> other) {
        List<Shape> wishes = new ArrayList<>();
        ChoiceSource asked = recording(learner, wishes);
        ChoiceSource overruled = past -> {
            asked.choose(past);
            return own.get((int) past.rounds());
        };
        net(rules, own.size(), overruled, ChoiceSource.scripted(other));
        return wishes;
    }
}
