package sps.swing.match;

import java.util.List;
import java.util.StringJoiner;
import javax.swing.JComponent;
import javax.swing.JLabel;
import sps.core.game.Game;
import sps.core.play.Score;
import sps.core.review.Review;
import sps.core.rules.Shape;
import sps.swing.art.Keycap;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.MatchCommand;

/**
 * What the stage shows other than a round, such as the statistics or the help.
 *
 * @param inWords the picture, for a screen reader
 */
record Scene(String title, JComponent picture, String caption, String inWords) {
    /** Longer names would push the help's columns off the smallest stage. */
    private static final int LONGEST_LISTED = 10;

    private record Key(String cap, String action) {}

    static Scene statistics(MatchPresenter match) {
        Score score = match.sitting().score();
        Stack tiles = Stack.row(12)
                .spring()
                .grow(tile(score.wins(), "Wins", Ink.STAGE_WIN), 3)
                .grow(tile(score.losses(), "Losses", Ink.STAGE_LOSS), 3)
                .grow(tile(score.draws(), "Draws", Ink.GOLD), 3)
                .spring();
        String mix = match.transcript()
                .map(played -> Review.of(List.of(played)).describeMix())
                .orElse("");
        return new Scene("Statistics", Stack.column(0).spring().with(tiles).spring(), mix, MatchWording.tally(match));
    }

    private static JComponent tile(long count, String label, Ink ink) {
        Text figure = new Text(Long.toString(count), TextStyle.DISPLAY, ink).centred();
        Text name = new Text(label, TextStyle.STRONG, Ink.ON_STAGE).centred();
        return Stack.column(0).tile(Ink.STAGE_BOTTOM, 15).pad(14, 8).with(figure.lines(1), name);
    }

    static Scene help(Game game) {
        List<Key> commands = List.of(
                new Key(MatchCommand.STATISTICS.key(), "Statistics"),
                new Key(MatchCommand.HELP.key(), "This help"),
                new Key(MatchCommand.QUIT.key(), "Quit"));
        List<Key> pages = List.of(new Key("F1", "Rules"), new Key("F2", "Hall of fame"), new Key("F5", "Players"));
        Stack columns = Stack.row(28).spring();
        StringJoiner spoken = new StringJoiner(". ");
        for (List<Key> group : List.of(keysToPlay(game), commands, pages)) {
            Stack column = Stack.column(3);
            for (Key key : group) {
                Text action = new Text(key.action(), TextStyle.BODY, Ink.ON_STAGE).lines(1);
                column.fixed(Stack.row(8).with(new JLabel(new Keycap(key.cap())), action), 24);
                spoken.add(key.cap() + ": " + key.action());
            }
            columns.with(column);
        }
        Stack picture = Stack.column(0).spring().with(columns.spring()).spring();
        return new Scene("How to play", picture, Wording.scoring(game.scoring()), spoken.toString());
    }

    /** A shape's key is on its button, so those of a large table are not repeated. */
    private static List<Key> keysToPlay(Game game) {
        List<Shape> shapes = game.choices();
        if (shapes.size() != 3 || shapes.stream().anyMatch(shape -> shape.name().length() > LONGEST_LISTED)) {
            return List.of(
                    new Key("A–Z", "Choose by key"), new Key("← →", "Move to a shape"), new Key("Enter", "Choose it"));
        }
        return shapes.stream()
                .flatMap(shape -> shape.key().map(key -> new Key(key, "Choose " + shape.name())).stream())
                .toList();
    }
}
