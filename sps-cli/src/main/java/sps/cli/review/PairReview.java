package sps.cli.review;

import java.util.List;
import sps.core.bundled.PairTally;
import sps.core.host.Typed;
import sps.core.play.Duel;
import sps.core.review.Review;
import sps.core.rules.Rules;
import sps.wording.Phrases;

/** One pair of a log, and the sentences that tell how its matches went. */
record PairReview(String player, String opponent, PairTally tally) {
    /** A side, and how it played. */
    record NamedReview(String name, Review review) {}

    static PairReview of(Rules rules, LoggedMatch first) {
        return new PairReview(Typed.visible(first.player()), Typed.visible(first.opponent()), new PairTally(rules));
    }

    String title() {
        return player + " against " + opponent;
    }

    String result() {
        PairTally.Ending best = tally.best();
        if (tally.matches() == 1) {
            String by = Phrases.count(Math.abs(best.lead()), "round");
            String standing = best.lead() == 0 ? "level" : (best.lead() > 0 ? "ahead by " : "behind by ") + by;
            return "In match " + best.match() + ", " + player + " ended " + standing + ".";
        }
        return "Of " + tally.matches() + " matches, " + player + " ended ahead in " + tally.ahead() + ", level in "
                + (tally.matches() - tally.ahead() - tally.behind()) + " and behind in " + tally.behind() + "."
                + (best.lead() == tally.worst().lead()
                        ? ""
                        : " The best was " + told(best) + ", and the worst " + told(tally.worst()) + ".");
    }

    private static String told(PairTally.Ending ending) {
        return "match " + ending.match() + " (" + LeadChart.signed((double) ending.lead()) + ")";
    }

    String leadCaption() {
        return (tally.matches() == 1 ? "The lead of " : "The mean lead of ") + player
                + ", in rounds won less rounds lost";
    }

    List<NamedReview> sides() {
        return List.of(
                new NamedReview(player, tally.review(Duel.Side.FIRST)),
                new NamedReview(opponent, tally.review(Duel.Side.SECOND)));
    }
}
