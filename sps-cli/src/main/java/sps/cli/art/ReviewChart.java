package sps.cli.art;

import java.util.LinkedHashMap;
import java.util.Map;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Text;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.core.rules.Outcome;

/** A review of how somebody plays: bars where there is room to draw, and sentences. */
public final class ReviewChart {
    private static final int MOST_BARS = 12;
    private static final int LONGEST_BAR = 40;

    private ReviewChart() {}

    /** Prints the mix, the strongest habit and the luck. */
    public static void printShort(Review review, Dialogue screen) {
        screen.say(Ink.NONE, review.describeMix());
        screen.say(
                Ink.NONE,
                review.habits().isEmpty()
                        ? review.describeHabits()
                        : review.habits().get(0).toString());
        screen.say(Ink.NONE, review.describeLuck());
    }

    /** Prints the mix, what follows each result, every habit and the luck. */
    public static void print(Review review, Dialogue screen) {
        heading("Mix", screen);
        if (screen.look().plain() || review.mix().size() > MOST_BARS) {
            screen.say(Ink.NONE, review.describeMix());
        } else {
            Map<String, Long> counts = new LinkedHashMap<>();
            review.mix().forEach((shape, count) -> counts.merge(shape.name(), count, Long::sum));
            bars(counts, review.rounds(), screen);
        }
        heading("From round to round", screen);
        for (Outcome outcome : Outcome.values()) {
            screen.say(Ink.NONE, review.describeAfter(outcome));
        }
        heading("Habits", screen);
        screen.say(Ink.NONE, review.describeHabits());
        for (Habit habit : review.habits()) {
            screen.out().println();
            screen.say(Ink.BOLD_YELLOW, habit.title());
            screen.say(Ink.NONE, habit.evidence() + " " + habit.advice());
        }
        heading("Luck", screen);
        screen.say(Ink.NONE, review.describeLead() + " " + review.describeLuck());
    }

    private static void heading(String title, Dialogue screen) {
        screen.out().println();
        screen.say(Ink.CYAN, title);
    }

    private static void bars(Map<String, Long> counts, long total, Dialogue screen) {
        Look look = screen.look();
        int labels = Math.min(
                look.columns() / 3,
                counts.keySet().stream().mapToInt(Text::width).max().orElse(0));
        int digits = Long.toString(total).length();
        int cells = Math.min(LONGEST_BAR, look.columns() - labels - digits - " 100%  ".length() - 1);
        counts.forEach((name, count) -> {
            double share = (double) count / (double) total;
            int filled = (int) Math.round(share * cells);
            screen.out()
                    .println(Text.padEnd(Text.fit(name, labels), labels) + " "
                            + look.paint(Ink.CYAN, look.glyph("■", "#").repeat(filled))
                            + look.paint(Ink.FAINT, look.glyph("·", ".").repeat(cells - filled))
                            + Text.padStart(Math.round(100 * share) + "%", 5) + "  "
                            + Text.padStart(count.toString(), digits));
        });
    }
}
