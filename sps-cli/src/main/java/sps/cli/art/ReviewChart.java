package sps.cli.art;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.cli.terminal.TextTable;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.core.review.Step;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.ReviewWording;

/** A review of how somebody plays: bars where there is room to draw, and sentences. */
public final class ReviewChart {
    private static final int MOST_BARS = 12;
    private static final int LONGEST_BAR = 40;
    private static final int STEP_TABLE_WIDTH = 78;

    private final Review review;
    private final ReviewWording words;
    private final Dialogue screen;

    /** Takes a review that has rounds. */
    public ReviewChart(BothSides sides, boolean ofAllMatches, Dialogue screen) {
        this.review = sides.own();
        this.words = new ReviewWording(sides, ofAllMatches);
        this.screen = screen;
    }

    /** Prints the plainest habit, any shape that is not worth playing, both mixes and the luck. */
    public void printShort() {
        printHabits(habit -> habit.kind() == Habit.Kind.NEVER_WORTH_PLAYING);
        screen.say("These are your shapes. " + review.describeMix());
        screen.say("These are the other side's. " + words.sides().other().describeMix());
        screen.say(words.luckVerdict() + ". " + words.odds());
    }

    /** Prints the habits, then the pictures and the luck. */
    public void print() {
        screen.out().println();
        printHabits(habit -> true);
        printMix("Your shapes", review);
        printMix("The other side's shapes", words.sides().other());
        screen.say(words.otherSide());
        printSteps();
        screen.paragraph(Ink.CYAN, words.luckVerdict());
        screen.say(words.odds());
    }

    /** Prints one side of a log, for somebody who may want to beat it.  */
    public void printForAnOnlooker() {
        for (Habit habit : review.habits()) {
            screen.say(Ink.BOLD_YELLOW, habit.title());
            screen.say(habit.evidence() + " " + habit.advice());
        }
        screen.say(review.describeHabits());
        screen.say(review.describeForetold());
        printMix("Mix", review);
        printSteps();
        screen.paragraph(Ink.CYAN, "Luck");
        screen.say(words.sides().describeLuck());
    }

    /** The first habit leads, and those of the others that are wanted follow its tip. */
    private void printHabits(Predicate<Habit> wanted) {
        List<Habit> habits = review.habits();
        screen.say(Ink.BOLD_YELLOW, words.headline() + ".");
        screen.say(habits.isEmpty() ? review.describeHabits() : habits.get(0).evidence());
        boolean verdictLeads = words.headline().equals(words.verdict());
        screen.say(review.describeForetold() + (verdictLeads ? "" : " " + words.verdict() + "."));
        screen.say(Ink.BOLD, words.tip());
        habits.stream().skip(1).filter(wanted).forEach(habit -> screen.say("- " + ReviewWording.inALine(habit)));
    }

    private void printMix(String title, Review side) {
        screen.paragraph(Ink.CYAN, title);
        if (screen.look().plain() || side.mix().size() > MOST_BARS) {
            screen.say(side.describeMix());
        } else {
            bars(side);
        }
    }

    private void printSteps() {
        screen.paragraph(Ink.CYAN, "From one shape to the next");
        if (screen.look().plain() || screen.look().columns() < STEP_TABLE_WIDTH) {
            Stream.of(Outcome.values()).forEach(result -> screen.say(review.describeAfter(result)));
            return;
        }
        List<Step> steps = List.copyOf(review.after(Outcome.WIN).keySet());
        TextTable<Step> table = new TextTable<>(steps).left("Times played", ReviewWording::step);
        for (Outcome result : Outcome.values()) {
            table.right(ReviewWording.after(result), review.after(result)::get);
        }
        table.print(screen);
    }

    private void bars(Review side) {
        Look look = screen.look();
        int longest = Text.widest(side.mix().keySet().stream().map(Shape::name));
        int labels = Math.min(look.columns() / 3, longest);
        int cells = Math.min(LONGEST_BAR, look.columns() - labels - " 100%".length() - 1);
        side.mix().forEach((shape, count) -> {
            double share = (double) count / (double) side.rounds();
            String label = Text.padEnd(Text.fit(shape.name(), labels), labels);
            String percent = Text.padStart(Math.round(100 * share) + "%", 5);
            screen.out().println(label + " " + look.bar(Ink.CYAN, share, cells) + percent);
        });
    }
}
