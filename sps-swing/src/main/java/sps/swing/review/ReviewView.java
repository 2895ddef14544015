package sps.swing.review;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.review.Review;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;
import sps.wording.ReviewWording;

/**
 * A review in two parts that a screen lays side by side: a poster, and its findings in words. It opens on what gave the
 * player away, how readable they were, and the tip. One key turns both parts to the charts and the odds, and back.
 */
public final class ReviewView {
    private static final int CARD_WIDTH = 330;
    private static final int HAND = 72;
    private static final String KEY = "F6";

    private final StagePanel poster = new StagePanel(8);
    private final Stack pictures = Stack.column(10);
    private final Button turn = Controls.button("Charts and odds", KEY, this::turn);
    private final SpokenColumn findings = new SpokenColumn(10).focusable();
    private Runnable redraw = () -> {};
    private boolean inDetail;

    /** Starts by saying that the review is on its way. */
    public ReviewView() {
        poster.pad(14, 14).grow(pictures).with(Stack.row(0).spring().with(turn));
        Controls.bind(turn, JComponent.WHEN_IN_FOCUSED_WINDOW, KEY, this::turn);
        explain("Looking at the rounds…");
    }

    private void turn() {
        inDetail = !inDetail;
        turn.setText(inDetail ? "Summary" : "Charts and odds");
        // A chart that goes would take the focus with it.
        findings.requestFocusInWindow();
        redraw.run();
    }

    /** Shows a sentence in place of a review. */
    public void explain(String absence) {
        clear();
        turn.setVisible(false);
        pictures.grow(new Text(absence, TextStyle.HEADING, Ink.ON_STAGE).centred());
        Controls.named(findings, absence);
    }

    /** Shows the review of one of a person's matches, or of all of them. */
    public void present(String name, BothSides sides, boolean ofAllMatches) {
        Review review = sides.own();
        if (review.rounds() == 0) {
            explain("None of " + name + "’s rounds are kept, so there is nothing to review yet.");
            return;
        }
        clear();
        turn.setVisible(true);
        redraw = () -> present(name, sides, ofAllMatches);
        ReviewWording words = new ReviewWording(sides, ofAllMatches);
        String subject = name + ", " + words.extent() + ": " + Phrases.count(review.rounds(), "round");
        findings.with(section(words.verdict(), subject, review.describeHabits()));
        String spoken = inDetail ? showDetail(words) : showSummary(words);
        Announcer.announce(
                findings, String.join("\n", spoken, words.verdict() + ".", subject + ".", review.describeHabits()));
    }

    /** Returns what it shows, for a screen reader. */
    private String showSummary(ReviewWording words) {
        Review review = words.sides().own();
        Optional<Habit> habit = review.habits().stream().findFirst();
        String figure = String.format(Locale.ROOT, "%,d of %,d", review.foretold(), review.rounds());
        Stack readable = Stack.row(14)
                .spring()
                .with(new Text(figure, TextStyle.TITLE, Ink.GOLD).lines(1))
                .grow(centred(review.describeForetold(), TextStyle.STRONG, Ink.ON_STAGE), 100, 290)
                .spring();
        Text headline = centred(words.headline(), TextStyle.TITLE, Ink.GOLD);
        Text tip = centred(words.tip(), TextStyle.STRONG, Ink.ON_STAGE);
        pictures.grow(tile("What gave you away", headline, habit.map(one -> ShapeChain.of(one, HAND, Ink.GOLD))), 7)
                .grow(new Chart("How readable you were", review.describeForetold(), readable), 4)
                .grow(tile("Your next match", tip, habit.map(one -> ShapeChain.ofTheTip(one, HAND))), 7);
        return String.join("\n", words.headline() + ".", review.describeForetold(), words.tip());
    }

    private String showDetail(ReviewWording words) {
        Review review = words.sides().own();
        Chart own = MixChart.of("Your shapes", review, HandColours.PLAYER);
        Chart other = MixChart.of("The other side’s", words.sides().other(), HandColours.COMPUTER);
        pictures.grow(Stack.row(10).grow(own).grow(other), 5);
        pictures.grow(Stack.row(10).grow(StepChart.of(review)).grow(LeadChart.of(review)), 7);
        review.habits().forEach(habit -> findings.with(card(habit)));
        findings.with(section(words.luckVerdict(), words.odds()), section("The other side", words.otherSide()));
        return Stream.concat(
                        review.habits().stream().map(ReviewWording::inALine),
                        Stream.of(words.luckVerdict() + ".", words.odds(), words.otherSide()))
                .collect(joining("\n"));
    }

    private static Chart tile(String title, Text sentence, Optional<JComponent> drawing) {
        Stack middle = Stack.column(4).spring();
        drawing.ifPresent(part -> middle.grow(Stack.row(0).spring().with(part).spring(), 100, HAND));
        return new Chart(title, sentence.getText(), middle.with(sentence).spring());
    }

    private static Text centred(String text, TextStyle style, Ink ink) {
        return new Text(text, style, ink).centred().lines(style == TextStyle.TITLE ? 2 : 3);
    }

    private void clear() {
        pictures.clear();
        findings.clear();
    }

    private static JComponent section(String title, String... sentences) {
        Stack section = Stack.column(2).pad(2, 6).with(new Text(title, TextStyle.HEADING, Ink.TEXT));
        List.of(sentences).forEach(sentence -> section.with(new Text(sentence, TextStyle.BODY, Ink.MUTED)));
        return section;
    }

    private static JComponent card(Habit habit) {
        return Stack.column(4)
                .washed()
                .pad(10, 12)
                .with(
                        new Text(habit.headline(), TextStyle.STRONG, Ink.ACCENT),
                        ShapeChain.of(habit, 28, Ink.ACCENT).spring(),
                        new Text(habit.evidence(), TextStyle.SMALL, Ink.MUTED));
    }

    /** Returns the findings, which a screen reader speaks when they have the focus. */
    public JComponent findings() {
        return findings;
    }

    /** Lays out a screen that has the poster on the left and a card, with the findings in it, on the right. */
    public Stack beside(Stack card) {
        return Stack.row(12).grow(poster, 5).grow(card.card().pad(16, 14), 3, CARD_WIDTH);
    }
}
