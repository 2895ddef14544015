package sps.swing.players;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import sps.core.host.HeadToHead;
import sps.core.host.PlayerRecord;
import sps.swing.flow.OpponentWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A person's finished matches: the totals, the longest winning run, and a line for each opponent. */
final class Results extends SpokenColumn {
    Results(PlayerRecord player) {
        super(4);
        String run =
                "Longest winning run: " + player.longestWinningRun() + ". Unfinished: " + player.unfinished() + ".";
        Stack totals = Stack.row(6)
                .grow(total(player.won(), "Won", Ink.WIN))
                .grow(total(player.drawn(), "Drawn", Ink.MUTED))
                .grow(total(player.lost(), "Lost", Ink.LOSS));
        pad(4, 6).with(totals, new Text(run, TextStyle.SMALL).centred()).space(2);
        List<String> spoken =
                new ArrayList<>(List.of(inWords(player.name(), player.won(), player.drawn(), player.lost()), run));
        List<HeadToHead> opponents = player.opponents();
        if (!opponents.isEmpty()) {
            with(line(TextStyle.LABEL, Ink.MUTED, "Against", "Won", "Drawn", "Lost"));
        }
        for (HeadToHead against : opponents) {
            String name = against.isPerson() ? against.opponent() : OpponentWording.title(against.opponent());
            with(line(TextStyle.BODY, Ink.TEXT, name, against.won(), against.drawn(), against.lost()));
            spoken.add(inWords("Against " + name, against.won(), against.drawn(), against.lost()));
        }
        Controls.named(focusable(), String.join("\n", spoken));
    }

    private static JComponent total(long count, String label, Ink ink) {
        Text figure = new Text(Long.toString(count), TextStyle.DISPLAY, ink).lines(1);
        return Stack.column(0).with(figure.centred(), new Text(label, TextStyle.LABEL).centred());
    }

    private static JComponent line(TextStyle style, Ink ink, String name, Object... counts) {
        Stack line = Stack.row(0).grow(new Text(name, style, ink));
        for (Object count : counts) {
            Text figure = new Text(count.toString(), style, ink).lines(1);
            line.fixed(figure.aligned(Text.RIGHT), 50);
        }
        return line;
    }

    private static String inWords(String who, long won, long drawn, long lost) {
        return who + ": won " + won + ", drawn " + drawn + ", lost " + lost + ".";
    }
}
