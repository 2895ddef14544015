package sps.swing.review;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingConstants;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.core.rules.Shape;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;
import sps.wording.ReviewWording;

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

    /** Shows the review of some of a person's rounds, such as those of "this match". */
    public void present(String name, String extent, BothSides sides) {
        Review review = sides.own();
        if (review.rounds() == 0) {
            explain("None of " + name + "’s rounds are kept, so there is nothing to review yet.");
            return;
        }
        clear();
        ReviewWording words = new ReviewWording(sides, " → ");
        String subject = name + ", " + extent + ": " + Phrases.count(review.rounds(), "round");
        poster.with(Stack.column(0)
                .with(
                        new Text(words.verdict(), TextStyle.TITLE, Ink.GOLD)
                                .aligned(SwingConstants.CENTER)
                                .lines(1),
                        new Text(subject, TextStyle.BODY, Ink.ON_STAGE)
                                .aligned(SwingConstants.CENTER)
                                .lines(2)));
        poster.grow(
                        Stack.row(10)
                                .grow(MixChart.of("Your shapes", review, HandColours.PLAYER))
                                .grow(MixChart.of("The other side’s", sides.other(), HandColours.COMPUTER)),
                        5)
                .grow(Stack.row(10).grow(StepChart.of(words)).grow(LeadChart.of(review)), 7);
        findings.with(section("Habits", review.describeHabits()));
        review.habits().forEach(habit -> findings.with(habit(habit, words)));
        findings.with(section(words.luckVerdict(), words.luck()), section("The other side", words.otherMix()));
        ReviewWording aloud = new ReviewWording(sides, " then ");
        String habits = review.habits().stream().map(aloud::inALine).collect(joining("\n"));
        Announcer.announce(
                findings,
                String.join(
                        "\n",
                        words.verdict() + ".",
                        subject + ".",
                        review.describeHabits(),
                        habits,
                        words.luckVerdict() + ".",
                        words.luck(),
                        words.otherMix()));
    }

    private void clear() {
        poster.clear();
        findings.clear();
    }

    private static JComponent section(String title, String sentence) {
        return Stack.column(2)
                .pad(2, 6)
                .with(new Text(title, TextStyle.HEADING, Ink.TEXT), new Text(sentence, TextStyle.BODY, Ink.MUTED));
    }

    private static JComponent habit(Habit habit, ReviewWording words) {
        List<Shape> shapes = habit.step()
                .map(words.sides()::example)
                .orElse(habit.shape().stream().toList());
        Stack card =
                Stack.column(4).washed().pad(10, 12).with(new Text(words.title(habit), TextStyle.STRONG, Ink.ACCENT));
        if (!shapes.isEmpty()) {
            card.with(ShapeChain.of(shapes, 44, Ink.ACCENT));
        }
        return card.with(
                new Text(words.advice(habit), TextStyle.BODY, Ink.TEXT),
                new Text(habit.evidence(), TextStyle.SMALL, Ink.MUTED));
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
