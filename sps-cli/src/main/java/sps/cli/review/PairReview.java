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

    /** Part of a sentence, and the match that it names, or 0. Only a match that the page holds can be linked to. */
    record Part(String text, long match, boolean linked) {}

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

    List<Part> result() {
        Map.Entry<Long, Long> best = tally.extremes().lastEntry();
        Map.Entry<Long, Long> worst = tally.extremes().firstEntry();
        if (tally.matches() == 1) {
            return List.of(
                    plain("In "),
                    link(best.getValue(), ""),
                    plain(", " + player + " ended " + standing(best.getKey()) + "."));
        }
        Part counts = plain("Of " + tally.matches() + " matches, " + player + " ended ahead in " + tally.ahead()
                + ", level in " + (tally.matches() - tally.ahead() - tally.behind()) + " and behind in "
                + tally.behind() + ".");
        return best.equals(worst)
                ? List.of(counts)
                : List.of(
                        counts,
                        plain(" The best was "),
                        told(best),
                        plain(", and the worst "),
                        told(worst),
                        plain("."));
    }

    static String standing(long lead) {
        return lead == 0 ? "level" : (lead > 0 ? "ahead by " : "behind by ") + Phrases.count(Math.abs(lead), "round");
    }

    private static Part plain(String text) {
        return new Part(text, 0, false);
    }

    private Part told(Map.Entry<Long, Long> ending) {
        return link(ending.getValue(), " (" + Phrases.signed(ending.getKey()) + ")");
    }

    private Part link(long match, String more) {
        return new Part("match " + match + more, match, kept.stream().anyMatch(excerpt -> excerpt.number == match));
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
