package sps.cli.review;

import sps.cli.art.ReviewChart;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.core.host.Typed;
import sps.core.review.Review;

/** The review of a log, for a person at a terminal. */
record ReviewText(Dialogue screen) {
    void print(String title, LogReview log) {
        screen.say(Ink.BOLD, Typed.visible(title) + ": " + log.extent());
        log.caveats().forEach(caveat -> screen.say(Ink.YELLOW, caveat));
        boolean inFull = log.pairs().size() == 1;
        for (PairReview pair : log.pairs()) {
            screen.paragraph(Ink.BOLD, pair.title());
            screen.say(pair.result());
            LeadChart.print(pair.leadCaption(), pair.tally().meanLead(), screen);
            for (PairReview.NamedReview side : pair.sides()) {
                screen.paragraph(inFull ? Ink.BOLD : Ink.CYAN, "How " + side.name() + " played");
                if (inFull) {
                    new ReviewChart(side.sides(), true, screen).printForAnOnlooker();
                } else {
                    printBriefly(side.review());
                }
            }
        }
    }

    private void printBriefly(Review review) {
        if (review.habits().isEmpty()) {
            screen.say(review.describeHabits());
        }
        review.habits().forEach(habit -> screen.say("- " + habit.title() + ": " + habit.evidence()));
        screen.say(review.describeForetold());
        screen.say(review.describeMix());
    }
}
