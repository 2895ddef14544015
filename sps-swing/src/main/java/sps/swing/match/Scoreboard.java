package sps.swing.match;

import java.awt.ComponentOrientation;
import java.util.OptionalDouble;
import javax.accessibility.AccessibleContext;
import javax.swing.JProgressBar;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.core.host.Sitting;
import sps.core.play.Duel.Side;
import sps.swing.art.Avatars;
import sps.swing.art.Drawing;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** Both names and scores, each with a bar that fills toward the target in the middle. */
final class Scoreboard extends Stack {
    private final MatchPresenter match;

    Scoreboard(MatchPresenter match) {
        super(Axis.ROW, 12);
        this.match = match;
        card().pad(10, 18);
    }

    /** Shows the scores beside the number of the round whose hands are on the stage. */
    void refresh(long round) {
        refresh("Round " + round);
    }

    void refresh(String title) {
        Sitting sitting = match.sitting();
        String length = Wording.capital(match.game().scoring().description());
        Stack middle = Stack.column(1)
                .spring()
                .with(new Text(title, TextStyle.HEADING).centred().lines(1))
                .with(new Text(length, TextStyle.SMALL).centred().lines(2))
                .spring();
        clear().grow(scoreOf(Side.FIRST, sitting.score().points(), sitting.progress()));
        fixed(middle, 138).grow(scoreOf(Side.SECOND, sitting.score().opponentPoints(), sitting.opponentProgress()));
    }

    private Stack scoreOf(Side side, long score, OptionalDouble progress) {
        Text name = new Text(match.name(side), TextStyle.HEADING).lines(2);
        Text points = new Text(Long.toString(score), TextStyle.DISPLAY).lines(1);
        Controls.named(points, "Score of " + match.name(side) + ": " + score);
        Stack line = Stack.row(8);
        if (side == Side.FIRST) {
            line.grow(name).with(points);
        } else {
            line.with(points).grow(name.aligned(Text.RIGHT));
            Opponent opponent = match.sitting().setup().opponent();
            if (!match.isDuel() && Ladder.rungs().contains(opponent)) {
                line.with(new Drawing(42, (g, size) -> Avatars.computer(g, size, opponent.spec())));
            }
        }
        Stack column = Stack.column(2).fixed(line, 42);
        progress.ifPresent(share -> column.fixed(barOf(side, share), 8));
        return column;
    }

    private JProgressBar barOf(Side side, double share) {
        JProgressBar bar = new JProgressBar() {
            /** As a progress bar, it would have a screen reader say "20 percent" ahead of each result. */
            @Override
            public AccessibleContext getAccessibleContext() {
                if (accessibleContext == null) {
                    accessibleContext = new AccessibleJComponent() {};
                }
                return accessibleContext;
            }
        };
        bar.setValue((int) Math.round(bar.getMaximum() * share));
        bar.setForeground(Sides.colours(match, side).sleeve());
        bar.setComponentOrientation(
                side == Side.FIRST ? ComponentOrientation.LEFT_TO_RIGHT : ComponentOrientation.RIGHT_TO_LEFT);
        return Controls.named(bar, "Progress of " + match.name(side));
    }
}
