package sps.swing.party;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.google.common.collect.Lists;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import sps.core.competition.Bracket;
import sps.core.competition.Bracket.Meeting;
import sps.core.host.Party;
import sps.swing.art.Brush;
import sps.swing.art.HandColours;
import sps.swing.art.Sketch;
import sps.swing.art.WrappedText;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.HeightForWidth;
import sps.wording.PartyWording;

/**
 * A whole knockout, drawn from both edges to the final in the middle. From the third round on the seats fit between those
 * before them, so their columns overlap where names would otherwise be cut.
 */
final class BracketView extends JComponent implements HeightForWidth {
    private static final int TALLEST_SEAT = 28;
    private static final int LOWEST_ROW = 16;
    private static final int GAP = 8;
    private static final int HEADINGS = 18;

    /** How far, in columns, each of the later rounds stands from the one before, at the least. */
    private static final double LEAST_SHIFT = 0.25;

    private final Bracket bracket;
    private final List<String> guests;
    private final List<String> present;

    BracketView(Party party) {
        this.bracket = party.bracket().orElseThrow();
        this.guests = party.guests();
        this.present = party.names();
    }

    private static double columnOf(int round, double shift) {
        return Math.min(1, round) + shift * Math.max(0, round - 1);
    }

    private double columns(double shift) {
        return 2 * (columnOf(bracket.rounds().size() - 1, shift) + 1);
    }

    @Override
    public int heightAt(int width) {
        return scale(HEADINGS + LOWEST_ROW * bracket.rounds().get(0).size());
    }

    private int columnForWholeNames() {
        Font font = TextStyle.LABEL.font();
        return scale(16 + GAP)
                + Collections.max(Lists.transform(guests, name -> WrappedText.widthOf(name + " 10", font)));
    }

    /** Columns overlap only if the names would make it far wider than a page. */
    int widthForWholeNames() {
        int column = columnForWholeNames();
        return (int) Math.max(columns(LEAST_SHIFT) * column, Math.min(scale(1600), columns(1) * column));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, this::paintRounds);
    }

    /** A round's seats are spread evenly down each side, which puts each between the two that lead to it. */
    private void paintRounds(Graphics2D g) {
        List<List<Meeting>> rounds = bracket.rounds();
        double spare = (getWidth() / (2.0 * columnForWholeNames()) - 2) / Math.max(1, rounds.size() - 2);
        double shift = Math.max(LEAST_SHIFT, Math.min(1, spare));
        double column = (getWidth() + scale(GAP)) / columns(shift);
        double wide = column - scale(GAP);
        double height = getHeight() - scale(HEADINGS);
        double tall = Math.min(scale(TALLEST_SEAT), height / rounds.get(0).size() - scale(2));
        for (int round = 0; round < rounds.size(); round++) {
            List<Meeting> meetings = rounds.get(round);
            String title = PartyWording.title(meetings);
            double inset = column * columnOf(round, shift);
            double pitch = height / meetings.size();
            for (int seat = 0; seat < 2 * meetings.size(); seat++) {
                Meeting meeting = meetings.get(seat / 2);
                boolean isFirst = seat % 2 == 0;
                boolean onTheLeft = seat < meetings.size();
                double x = onTheLeft ? inset : getWidth() - wide - inset;
                double y = scale(HEADINGS) + pitch * (seat % meetings.size() + 0.5);
                if (seat % meetings.size() == 0 && (round < 2 || shift > 0.8)) {
                    g.setColor(Ink.MUTED.color());
                    Brush.centred(g, title, TextStyle.SMALL.font(), x + wide / 2, scale(7), wide);
                }
                boolean isFull = meeting.first().isPresent() && meeting.second().isPresent();
                if (round > 0 || isFull) {
                    double nextY = meetings.size() == 1 ? y : y + pitch / (isFirst ? 2 : -2);
                    paintWayOn(g, onTheLeft ? x + wide : x, y, scale(onTheLeft ? GAP : -GAP), nextY);
                    Brush.with(g, box -> {
                        box.translate(x, y - tall / 2);
                        paintSeat(box, meeting, isFirst, wide, tall);
                    });
                }
            }
        }
    }

    private static void paintWayOn(Graphics2D g, double x, double y, double across, double nextY) {
        double bend = x + across / 2;
        Sketch way = Sketch.startAt(x, y).line(bend, y).line(bend, nextY).line(x + across, nextY);
        Brush.draw(g, Ink.EDGE.color(), scale(1f), way);
    }

    /** Paints a seat whose top left corner is the origin. */
    private void paintSeat(Graphics2D g, Meeting meeting, boolean isFirst, double wide, double tall) {
        Optional<String> person = isFirst ? meeting.first() : meeting.second();
        boolean hasWon = person.isPresent() && person.equals(meeting.winner());
        Ink ground = hasWon ? Ink.WIN_WASH : person.isPresent() ? Ink.WASH : Ink.PAGE;
        Brush.fill(g, ground.color(), Brush.rounded(0, 0, wide, tall, scale(5)));
        person.ifPresent(name -> {
            g.setColor(HandColours.sleeveOf(guests, name));
            g.fill(Brush.rounded(scale(2), scale(3), scale(4), tall - scale(6), scale(2)));
            boolean isOut = !hasWon && (meeting.isDecided() || !present.contains(name));
            String points = meeting.score()
                    .map(score -> " " + (isFirst ? score.points() : score.opponentPoints()))
                    .orElse("");
            g.setColor((isOut ? Ink.MUTED : Ink.TEXT).color());
            g.translate(scale(9), tall / 2);
            write(g, name, points, (isOut ? TextStyle.SMALL : TextStyle.LABEL).font(), wide - scale(12));
        });
    }

    /** A name is made smaller and then cut, but its points always show. */
    private static void write(Graphics2D g, String name, String points, Font largest, double room) {
        Font font = WrappedText.widthOf(name + points, largest) > room ? largest.deriveFont(scale(10f)) : largest;
        String shown = name;
        for (int letters = name.length(); letters > 1 && WrappedText.widthOf(shown + points, font) > room; letters--) {
            shown = Wording.shortened(name, letters);
        }
        float baseline = font.getSize2D() * 0.36f;
        g.setFont(font);
        g.drawString(shown, 0, baseline);
        g.drawString(points, (float) room - scale(1) - WrappedText.widthOf(points, font), baseline);
    }
}
