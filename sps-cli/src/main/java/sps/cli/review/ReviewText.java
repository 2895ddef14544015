package sps.cli.review;

import sps.cli.art.ReviewChart;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.core.host.Typed;
import sps.core.review.Review;

/** The review of a log, for a person at a terminal. */
final class ReviewText {
    private ReviewText() {}

    static void print(String title, LogReview log, Dialogue screen) {
        screen.say(Ink.BOLD, Typed.visible(title) + ": " + log.extent());
        log.caveats().forEach(caveat -> screen.say(Ink.YELLOW, caveat));
        boolean inFull = log.pairs().size() == 1;
        for (PairReview pair : log.pairs()) {
            screen.out().println();
            screen.say(Ink.BOLD, pair.title());
            screen.say(Ink.NONE, pair.result());
            LeadChart.print(pair.leadCaption(), pair.tally().meanLead(), screen);
            for (PairReview.NamedReview side : pair.sides()) {
                screen.out().println();
                screen.say(inFull ? Ink.BOLD : Ink.CYAN, "How " + side.name() + " played");
                if (inFull) {
                    new ReviewChart(side.sides(), true, screen).printForAnOnlooker();
                } else {
                    printBriefly(side.review(), screen);
                }
            }
        }
    }

    private static void printBriefly(Review review, Dialogue screen) {
        if (review.habits().isEmpty()) {
            screen.say(Ink.NONE, review.describeHabits());
        }
        review.habits().forEach(habit -> screen.say(Ink.NONE, "- " + habit.title() + ": " + habit.evidence()));
        screen.say(Ink.NONE, review.describeForetold());
        screen.say(Ink.NONE, review.describeMix());
    }
}
