package sps.cli.review;

import java.util.List;
import sps.core.host.Typed;
import sps.core.review.Review;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.wording.Phrases;

/** All the matches of one pair in a log, counted as they go by. Leads are the player's, in rounds won. */
final class PairReview implements LogReader.Listener {
    /** A side, and how it played. */
    record NamedReview(String name, Review review) {}

    /** How far ahead the player ended a match. */
    private record Ending(long match, long lead) {
        @Override
        public String toString() {
            return "match " + match + " (" + MeanLead.signed((double) lead) + ")";
        }
    }

    private final Rules rules;
    private final String player;
    private final String opponent;
    private final Review.Builder ofPlayer = Review.builder();
    private final Review.Builder ofOpponent = Review.builder();
    private final MeanLead meanLead = new MeanLead();
    private long matches;
    private long number;
    private long round;
    private long lead;

    // These leave out the latest match, since only the next one shows that it has ended.
    private long ahead;
    private long behind;
    private Ending best = new Ending(0, Long.MIN_VALUE);
    private Ending worst = new Ending(0, Long.MAX_VALUE);

    PairReview(Rules rules, LoggedMatch first) {
        this.rules = rules;
        this.player = Typed.visible(first.player());
        this.opponent = Typed.visible(first.opponent());
    }

    @Override
    public void startMatch(LoggedMatch match) {
        if (matches > 0) {
            ahead = ahead();
            behind = behind();
            best = best();
            worst = worst();
        }
        matches++;
        number = match.number();
        round = match.firstRound() - 1;
        lead = 0;
        ofPlayer.startMatch(rules);
        ofOpponent.startMatch(rules);
    }

    @Override
    public void add(Shape own, Shape other) {
        int gain = rules.outcome(own, other).payoff();
        lead += gain;
        meanLead.add(++round, gain);
        ofPlayer.add(own, other);
        ofOpponent.add(other, own);
    }

    private long ahead() {
        return ahead + (lead > 0 ? 1 : 0);
    }

    private long behind() {
        return behind + (lead < 0 ? 1 : 0);
    }

    private Ending best() {
        return lead > best.lead() ? new Ending(number, lead) : best;
    }

    private Ending worst() {
        return lead < worst.lead() ? new Ending(number, lead) : worst;
    }

    String title() {
        return player + " against " + opponent;
    }

    String result() {
        if (matches == 1) {
            String standing = lead == 0
                    ? "level"
                    : (lead > 0 ? "ahead by " : "behind by ") + Phrases.count(Math.abs(lead), "round");
            return "In match " + number + ", " + player + " ended " + standing + ".";
        }
        return "Of " + matches + " matches, " + player + " ended ahead in " + ahead() + ", level in "
                + (matches - ahead() - behind()) + " and behind in " + behind() + "."
                + (best().lead() == worst().lead()
                        ? ""
                        : " The best was " + best() + ", and the worst " + worst() + ".");
    }

    String leadCaption() {
        return (matches == 1 ? "The lead of " : "The mean lead of ") + player + ", in rounds won less rounds lost";
    }

    List<MeanLead.Point> lead() {
        return meanLead.points(matches);
    }

    List<NamedReview> sides() {
        return List.of(new NamedReview(player, ofPlayer.build()), new NamedReview(opponent, ofOpponent.build()));
    }
}
