package sps.swing.party;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import sps.core.competition.Bracket;
import sps.core.competition.Bracket.Meeting;
import sps.core.competition.Fixture;
import sps.core.host.Party;
import sps.swing.art.Brush;
import sps.swing.art.HandColours;
import sps.swing.art.Sketch;
import sps.swing.art.WrappedText;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.wording.PartyWording;

/** A knockout, drawn from both edges to the final in the middle. Rounds that are decided make way if it is narrow. */
final class BracketView extends JLabel {
    private static final int NARROWEST_COLUMN = 72;
    private static final int TALLEST_SEAT = 30;
    private static final int GAP = 10;
    private static final int HEADINGS = 18;

    private final Bracket bracket;
    private final List<String> guests;
    private final List<String> present;
    private final Optional<String> nextToPlay;

    BracketView(Party party) {
        this.bracket = party.bracket().orElseThrow();
        this.guests = party.guests();
        this.present = party.names();
        this.nextToPlay = party.toCome().stream().findFirst().map(Fixture::first);
        Controls.named(this, String.join("\n", PartyWording.inSentences(bracket)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        int all = bracket.rounds().size();
        int shown = Math.min(
                all, Math.max(Math.max(1, all - bracket.decidedRounds()), getWidth() / scale(2 * NARROWEST_COLUMN)));
        Brush.with(graphics, g -> {
            for (int round = 0; round < shown; round++) {
                paintRound(g, bracket.rounds().get(all - shown + round), round, shown);
            }
        });
    }

    /** A round's seats are spread evenly down each side, which puts each between the two that lead to it. */
    private void paintRound(Graphics2D g, List<Meeting> meetings, int round, int rounds) {
        int seatsASide = meetings.size();
        double column = (getWidth() + scale(GAP)) / (2.0 * rounds);
        double width = column - scale(GAP);
        double pitch = (getHeight() - scale(HEADINGS)) / (double) seatsASide;
        double height = Math.min(scale(TALLEST_SEAT), pitch / (1 << round) - scale(2));
        for (int seat = 0; seat < 2 * seatsASide; seat++) {
            Meeting meeting = meetings.get(seat / 2);
            boolean onTheLeft = seat < seatsASide;
            double x = column * (onTheLeft ? round : 2 * rounds - 1 - round);
            double y = scale(HEADINGS) + pitch * (seat % seatsASide + 0.5);
            if (seat % seatsASide == 0) {
                g.setColor(Ink.MUTED.color());
                Brush.centred(g, PartyWording.title(meetings), TextStyle.SMALL.font(), x + width / 2, scale(7), width);
            }
            if (!meeting.isBye()) {
                double onward = seatsASide == 1 ? y : y + pitch / (seat % 2 == 0 ? 2 : -2);
                paintWayOn(g, onTheLeft ? x + width : x, y, scale(onTheLeft ? GAP : -GAP), onward);
                paintSeat(g, meeting, seat % 2 == 0, new Rectangle2D.Double(x, y - height / 2, width, height));
            }
        }
    }

    private static void paintWayOn(Graphics2D g, double x, double y, double across, double nextY) {
        Path2D way = new Path2D.Double();
        way.moveTo(x, y);
        way.lineTo(x + across / 2, y);
        way.lineTo(x + across / 2, nextY);
        way.lineTo(x + across, nextY);
        g.setColor(Ink.EDGE.color());
        g.setStroke(Sketch.pen(scale(1f)));
        g.draw(way);
    }

    private void paintSeat(Graphics2D g, Meeting meeting, boolean isFirst, Rectangle2D box) {
        Optional<String> person = isFirst ? meeting.first() : meeting.second();
        boolean isNext = meeting.winner().isEmpty() && nextToPlay.isPresent() && nextToPlay.equals(meeting.first());
        boolean hasWon = person.isPresent() && person.equals(meeting.winner());
        java.awt.Shape seat = Brush.rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight(), scale(5));
        g.setColor((isNext ? Ink.ACCENT : hasWon ? Ink.WIN_WASH : person.isPresent() ? Ink.WASH : Ink.PAGE).color());
        g.fill(seat);
        person.ifPresent(name -> {
            g.setColor(HandColours.ofGuest(guests.indexOf(name)).sleeve());
            g.fill(Brush.rounded(
                    box.getX() + scale(2), box.getY() + scale(3), scale(4), box.getHeight() - scale(6), scale(2)));
            boolean isOut = person.equals(meeting.loser()) || !present.contains(name);
            String points = meeting.score()
                    .map(score -> " " + (isFirst ? score.points() : score.opponentPoints()))
                    .orElse("");
            g.setColor((isNext ? Ink.ON_ACCENT : isOut ? Ink.MUTED : Ink.TEXT).color());
            write(g, name, points, (isOut ? TextStyle.SMALL : TextStyle.LABEL).font(), box);
        });
    }

    /** The points are left out before a name is cut. */
    private static void write(Graphics2D g, String name, String points, Font largest, Rectangle2D box) {
        double room = box.getWidth() - scale(12);
        Font font = WrappedText.widthOf(name + points, largest) > room ? largest.deriveFont(scale(10f)) : largest;
        String shown = name;
        for (int letters = name.length(); letters > 1 && WrappedText.widthOf(shown, font) > room; letters--) {
            shown = Wording.shortened(name, letters);
        }
        double baseline = box.getCenterY() + font.getSize2D() * 0.36;
        g.setFont(font);
        g.drawString(shown, (float) box.getX() + scale(9), (float) baseline);
        if (WrappedText.widthOf(name + points, font) <= room) {
            g.drawString(
                    points, (float) box.getMaxX() - scale(4) - WrappedText.widthOf(points, font), (float) baseline);
        }
    }
}
