package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;
import static javax.swing.SwingConstants.LEFT;
import static javax.swing.SwingConstants.RIGHT;

import java.awt.Graphics;
import java.util.OptionalDouble;
import javax.accessibility.AccessibleContext;
import javax.swing.JProgressBar;
import sps.core.play.Duel;
import sps.swing.art.Avatars;
import sps.swing.art.Brush;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** Both names and scores, each with a bar that fills toward the target in the middle. */
final class Scoreboard extends Stack {
    private final MatchPresenter match;
    private final Text stage =
            new Text("", TextStyle.HEADING, Ink.TEXT).centred().lines(1);
    private final NameAndPoints player;
    private final NameAndPoints opponent;

    Scoreboard(MatchPresenter match) {
        super(Axis.ROW, 12);
        this.match = match;
        this.player = new NameAndPoints(match.sitting().name(), Sides.colours(match, Duel.Side.FIRST), LEFT);
        this.opponent = new NameAndPoints(match.name(Duel.Side.SECOND), Sides.colours(match, Duel.Side.SECOND), RIGHT);
        String length = Wording.capital(match.game().scoring().description());
        Text target = new Text(length, TextStyle.SMALL, Ink.MUTED).centred().lines(2);
        card().pad(10, 18).grow(player);
        fixed(Stack.column(1).spring().with(stage, target).spring(), 138).grow(opponent);
        match.face()
                .ifPresent(spec -> opponent.line.with(new Drawing(42, (g, size) -> Avatars.computer(g, size, spec))));
    }

    /** Shows the scores beside the number of the round whose hands are on the stage. */
    void refresh(long round) {
        refresh("Round " + round);
    }

    void refresh(String title) {
        stage.setText(title);
        player.update(match.sitting().score().points(), match.sitting().progress());
        opponent.update(
                match.sitting().score().opponentPoints(), match.sitting().opponentProgress());
    }

    private static final class NameAndPoints extends Stack {
        private final String name;
        private final Text points = new Text("", TextStyle.DISPLAY, Ink.TEXT).lines(1);
        private final Bar bar;
        private final Stack line;

        NameAndPoints(String name, HandColours colours, int side) {
            super(Axis.COLUMN, 2);
            this.name = name;
            this.bar = Controls.named(new Bar(colours, side == RIGHT), "Progress of " + name);
            Text label =
                    new Text(name, TextStyle.HEADING, Ink.TEXT).aligned(side).lines(2);
            this.line = side == LEFT
                    ? Stack.row(8).grow(label).with(points)
                    : Stack.row(8).with(points).grow(label);
            fixed(line, 42).fixed(bar, 8);
        }

        void update(long score, OptionalDouble progress) {
            points.setText(Long.toString(score));
            Controls.named(points, "Score of " + name + ": " + score);
            bar.setVisible(progress.isPresent());
            bar.setValue((int) Math.round(bar.getMaximum() * progress.orElse(0)));
        }
    }

    private static final class Bar extends JProgressBar {
        private final HandColours colours;
        private final boolean fromRight;

        Bar(HandColours colours, boolean fromRight) {
            this.colours = colours;
            this.fromRight = fromRight;
            setOpaque(false);
        }

        /** As a progress bar, it would have a screen reader say "20 percent" ahead of each result. */
        @Override
        public AccessibleContext getAccessibleContext() {
            if (accessibleContext == null) {
                accessibleContext = new AccessibleJComponent() {};
            }
            return accessibleContext;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Brush.with(graphics, g -> {
                double filled = getWidth() * getPercentComplete();
                g.setColor(Ink.LINE.color());
                g.fill(Brush.rounded(0, 0, getWidth(), getHeight(), scale(4)));
                g.setColor(colours.sleeve());
                g.fill(Brush.rounded(fromRight ? getWidth() - filled : 0, 0, filled, getHeight(), scale(4)));
            });
        }
    }
}
