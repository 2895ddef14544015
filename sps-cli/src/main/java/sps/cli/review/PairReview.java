package sps.cli.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sps.core.host.Typed;
import sps.core.review.BothSides;
import sps.core.review.PairTally;
import sps.core.review.Review;
import sps.core.rules.Rules;
import sps.wording.Phrases;

/** One pair of a log, and the sentences that tell how its matches went. */
record PairReview(String player, String opponent, PairTally tally, List<Excerpt> kept, boolean bothSides) {
    /** A side, whom it met, and how it played. */
    record NamedReview(String name, String opponent, BothSides sides) {
        Review review() {
            return sides.own();
        }
    }

    /** A bot's label can be a script of thousands of moves, and a page repeats it often. */
    private static final int LONGEST_NAME = 200;

    static PairReview of(Rules rules, LoggedMatch first, boolean bothSides) {
        return new PairReview(
                shown(first.player()), shown(first.opponent()), new PairTally(rules), new ArrayList<>(), bothSides);
    }

    private static String shown(String name) {
        boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
        return Typed.visible(fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "...");
    }

    Excerpt keep(LoggedMatch match) {
        kept.add(new Excerpt(match));
        return kept.get(kept.size() - 1);
    }

    String title() {
        return player + " against " + opponent;
    }

    String result() {
        Map.Entry<Long, Long> best = tally.extremes().lastEntry();
        Map.Entry<Long, Long> worst = tally.extremes().firstEntry();
        if (tally.matches() == 1) {
            return "In match " + best.getValue() + ", " + player + " ended " + standing(best.getKey()) + ".";
        }
        return "Of " + tally.matches() + " matches, " + player + " ended ahead in " + tally.ahead()
                + ", level in " + (tally.matches() - tally.ahead() - tally.behind()) + " and behind in "
                + tally.behind() + "."
                + (best.equals(worst) ? "" : " The best was " + told(best) + ", and the worst " + told(worst) + ".");
    }

    static String standing(long lead) {
        return lead == 0 ? "level" : (lead > 0 ? "ahead by " : "behind by ") + Phrases.count(Math.abs(lead), "round");
    }

    private static String told(Map.Entry<Long, Long> ending) {
        return "match " + ending.getValue() + " (" + Phrases.signed(ending.getKey()) + ")";
    }

    /** The best and the worst match, where a page holds them. */
    List<Excerpt> notable() {
        return kept.stream()
                .filter(match -> tally.extremes().containsValue(match.number))
                .toList();
    }

    String leadCaption() {
        return (tally.matches() == 1 ? "The lead of " : "The mean lead of ") + player
                + ", in rounds won less rounds lost";
    }

    List<NamedReview> sides() {
        BothSides sides = tally.reviews();
        NamedReview first = new NamedReview(player, opponent, sides);
        return bothSides ? List.of(first, new NamedReview(opponent, player, sides.opposite())) : List.of(first);
    }
}
