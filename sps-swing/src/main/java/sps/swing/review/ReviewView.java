package sps.swing.review;

import static java.util.stream.Collectors.joining;

import javax.swing.JComponent;
import javax.swing.SwingConstants;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;

/** A review in two parts that a screen lays side by side: a poster of its pictures, and its findings in words. */
public final class ReviewView {
    private static final int CARD_WIDTH = 330;

    private final StagePanel poster = new StagePanel(10);
    private final SpokenColumn findings = new SpokenColumn(10).focusable();

    /** Starts by saying that the review is on its way. */
    public ReviewView() {
        poster.pad(14, 14);
        explain("Looking at the rounds…");
    }

    /** Shows a sentence in place of a review. */
    public void explain(String absence) {
        clear();
        poster.grow(new Text(absence, TextStyle.HEADING, Ink.ON_STAGE).aligned(SwingConstants.CENTER));
        Controls.named(findings, absence);
    }

    /** Shows a person's review. */
    public void present(String name, Review review) {
        if (review.rounds() == 0) {
            explain("None of " + name + "’s rounds are kept, so there is nothing to review yet.");
            return;
        }
        clear();
        poster.with(Stack.column(0)
                .with(
                        new Text("How " + name + " plays", TextStyle.TITLE, Ink.ON_STAGE)
                                .aligned(SwingConstants.CENTER)
                                .lines(1),
                        new Text(headline(review), TextStyle.HEADING, Ink.GOLD)
                                .aligned(SwingConstants.CENTER)
                                .lines(2)));
        poster.grow(Stack.row(10).grow(MixChart.of(review)).grow(StepChart.of(review)), 6)
                .grow(LeadChart.of(review), 5);
        findings.with(section("Habits", review.describeHabits()));
        review.habits().forEach(habit -> findings.with(habit(habit)));
        findings.with(section("Luck", review.describeLuck()), section("Lead", review.describeLead()));

        String habits = review.habits().stream().map(Habit::toString).collect(joining("\n"));
        Announcer.announce(
                findings,
                String.join("\n", "How " + name + " plays.", review.describeHabits(), habits, review.describeLuck()));
    }

    private void clear() {
        poster.clear();
        findings.clear();
    }

    private static String headline(Review review) {
        if (!review.habits().isEmpty()) {
            return review.habits().get(0).title();
        }
        return review.hasTooFewRounds()
                ? "A first look, after " + Phrases.count(review.rounds(), "round")
                : "No habit gives them away";
    }

    private static JComponent section(String title, String sentence) {
        return Stack.column(2)
                .pad(2, 6)
                .with(new Text(title, TextStyle.HEADING, Ink.TEXT), new Text(sentence, TextStyle.BODY, Ink.MUTED));
    }

    private static JComponent habit(Habit habit) {
        return Stack.column(3)
                .washed()
                .pad(10, 12)
                .with(
                        new Text(habit.title(), TextStyle.STRONG, Ink.ACCENT),
                        new Text(habit.evidence(), TextStyle.SMALL, Ink.TEXT),
                        new Text(habit.advice(), TextStyle.SMALL, Ink.MUTED));
    }

    /** Returns the habits and the luck, which a screen reader speaks when they have the focus. */
    public JComponent findings() {
        return findings;
    }

    /** Lays out a screen that has the poster on the left and a card, with the findings in it, on the right. */
    public Stack beside(Stack card) {
        return Stack.row(12).grow(poster, 5).grow(card.card().pad(16, 14), 3, CARD_WIDTH);
    }
}
