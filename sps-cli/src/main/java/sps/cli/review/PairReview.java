package sps.cli.review;

import java.util.List;
import sps.core.host.Typed;
import sps.core.review.BothSides;
import sps.core.review.PairTally;
import sps.core.review.Review;
import sps.core.rules.Rules;
import sps.wording.Phrases;

/** One pair of a log, and the sentences that tell how its matches went. */
record PairReview(String player, String opponent, PairTally tally, boolean bothSides) {
    /** A side, whom it met, and how it played. */
    record NamedReview(String name, String opponent, BothSides sides) {
        Review review() {
            return sides.own();
        }
    }

    /** Part of a sentence, and the match that it names, or 0. */
    record Part(String text, long match) {}

    /** A bot's label can be a script of thousands of moves, and a page repeats it often. */
    private static final int LONGEST_NAME = 200;

    static PairReview of(Rules rules, LoggedMatch first, boolean bothSides) {
        return new PairReview(shown(first.player()), shown(first.opponent()), new PairTally(rules), bothSides);
    }

    private static String shown(String name) {
        boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
        return Typed.visible(fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "...");
    }

    String title() {
        return player + " against " + opponent;
    }

    List<Part> result() {
        if (tally.matches() == 1) {
            return List.of(
                    plain("In "),
                    new Part("match " + tally.bestMatch(), tally.bestMatch()),
                    plain(", " + player + " ended " + standing(tally.bestLead()) + "."));
        }
        Part counts = plain("Of " + tally.matches() + " matches, " + player + " ended ahead in " + tally.ahead()
                + ", level in " + (tally.matches() - tally.ahead() - tally.behind()) + " and behind in "
                + tally.behind() + ".");
        return tally.bestLead() == tally.worstLead()
                ? List.of(counts)
                : List.of(
                        counts,
                        plain(" The best was "),
                        told(tally.bestMatch(), tally.bestLead()),
                        plain(", and the worst "),
                        told(tally.worstMatch(), tally.worstLead()),
                        plain("."));
    }

    static String standing(long lead) {
        return lead == 0 ? "level" : (lead > 0 ? "ahead by " : "behind by ") + Phrases.count(Math.abs(lead), "round");
    }

    private static Part plain(String text) {
        return new Part(text, 0);
    }

    private static Part told(long match, long lead) {
        return new Part("match " + match + " (" + LeadChart.signed((double) lead) + ")", match);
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
