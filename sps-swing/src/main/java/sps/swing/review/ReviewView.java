package sps.swing.review;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingConstants;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Review;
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
        ReviewWording words = new ReviewWording(sides);
        String subject = name + ", " + extent + ": " + Phrases.count(review.rounds(), "round");
        Stack lead = Stack.column(2).with(centred(words.headline(), TextStyle.TITLE, Ink.GOLD));
        review.habits().stream()
                .limit(1)
                .forEach(habit -> lead.with(Stack.row(0)
                        .spring()
                        .with(ShapeChain.of(habit, 44, Ink.GOLD))
                        .spring()));
        poster.with(lead.with(centred(words.tip(), TextStyle.STRONG, Ink.ON_STAGE)));
        poster.grow(
                        Stack.row(10)
                                .grow(MixChart.of("Your shapes", review, HandColours.PLAYER))
                                .grow(MixChart.of("The other side’s", sides.other(), HandColours.COMPUTER)),
                        5)
                .grow(Stack.row(10).grow(StepChart.of(review)).grow(LeadChart.of(review)), 7);
        findings.with(
                section(review.habits().isEmpty() ? "Habits" : words.verdict(), subject, review.describeHabits()));
        review.habits()
                .forEach(habit ->
                        findings.with(card(habit, habit.equals(review.habits().get(0)))));
        findings.with(section(words.luckVerdict(), sides.describeLuck()), section("The other side", words.otherSide()));
        Announcer.announce(
                findings,
                String.join(
                                "\n",
                                review.habits().stream()
                                        .map(ReviewWording::inALine)
                                        .collect(joining("\n")),
                                words.verdict() + ".",
                                subject + ".",
                                review.describeHabits(),
                                words.luckVerdict() + ".",
                                sides.describeLuck(),
                                "The other side. " + words.otherSide())
                        .strip());
    }

    private static Text centred(String text, TextStyle style, Ink ink) {
        return new Text(text, style, ink).aligned(SwingConstants.CENTER).lines(style == TextStyle.TITLE ? 2 : 1);
    }

    private void clear() {
        poster.clear();
        findings.clear();
    }

    private static JComponent section(String title, String... sentences) {
        Stack section = Stack.column(2).pad(2, 6).with(new Text(title, TextStyle.HEADING, Ink.TEXT));
        List.of(sentences).forEach(sentence -> section.with(new Text(sentence, TextStyle.BODY, Ink.MUTED)));
        return section;
    }

    /** The poster has the drawing and the tip of the habit that leads. */
    private static JComponent card(Habit habit, boolean leads) {
        Stack card =
                Stack.column(4).washed().pad(10, 12).with(new Text(habit.headline(), TextStyle.STRONG, Ink.ACCENT));
        if (!leads) {
            card.with(ShapeChain.of(habit, 28, Ink.ACCENT).spring(), new Text(habit.tip(), TextStyle.BODY, Ink.TEXT));
        }
        return card.with(new Text(habit.evidence(), TextStyle.SMALL, Ink.MUTED));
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
