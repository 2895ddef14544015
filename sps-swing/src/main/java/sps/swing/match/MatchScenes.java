package sps.swing.match;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import sps.core.game.Game;
import sps.core.play.Score;
import sps.swing.art.Keycap;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.MatchCommand;

/** What takes the hands' place on the stage when a player asks for statistics or help. */
final class MatchScenes {
    /** Longer names would push the help's columns off the smallest stage. */
    private static final int LONGEST_LISTED = 10;

    private MatchScenes() {}

    static JComponent statistics(Score score) {
        Stack tiles = Stack.row(12)
                .spring()
                .grow(tile(score.wins(), "Wins", Ink.STAGE_WIN), 3)
                .grow(tile(score.losses(), "Losses", Ink.STAGE_LOSS), 3)
                .grow(tile(score.draws(), "Draws", Ink.GOLD), 3)
                .spring();
        return Stack.column(0).spring().with(tiles).spring();
    }

    private static JComponent tile(long count, String label, Ink ink) {
        Text figure = new Text(Long.toString(count), TextStyle.DISPLAY, ink).centred();
        Text name = new Text(label, TextStyle.STRONG, Ink.ON_STAGE).centred();
        return Stack.column(0).tile(Ink.STAGE_BOTTOM, 15).pad(14, 8).with(figure.lines(1), name);
    }

    static JComponent help(Game game) {
        Stack columns = Stack.row(28).spring();
        for (Map<String, String> group : keys(game)) {
            Stack column = Stack.column(3);
            group.forEach((key, action) -> column.fixed(line(key, action), 24));
            columns.with(column);
        }
        return Stack.column(0).spring().with(columns.spring()).spring();
    }

    static String helpInWords(Game game) {
        return keys(game).stream()
                .flatMap(group -> group.entrySet().stream())
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(joining(". "));
    }

    private static JComponent line(String key, String action) {
        return Stack.row(8).with(new JLabel(new Keycap(key)), new Text(action, TextStyle.BODY, Ink.ON_STAGE).lines(1));
    }

    /** The keys in groups. A shape's key is on its button, so those of a large table are not repeated. */
    private static List<Map<String, String>> keys(Game game) {
        Map<String, String> play = new LinkedHashMap<>();
        if (game.choices().size() == 3
                && game.choices().stream().allMatch(shape -> shape.name().length() <= LONGEST_LISTED)) {
            game.choices().forEach(shape -> shape.key().ifPresent(key -> play.put(key, "Choose " + shape.name())));
        } else {
            play.put("A–Z", "Choose by key");
            play.put("← →", "Move to a shape");
            play.put("Enter", "Choose it");
        }
        return List.of(
                play,
                ImmutableMap.of(
                        MatchCommand.STATISTICS.key(),
                        "Statistics",
                        MatchCommand.HELP.key(),
                        "This help",
                        MatchCommand.QUIT.key(),
                        "Quit"),
                ImmutableMap.of("F1", "Rules", "F2", "Hall of fame", "F5", "Players"));
    }
}
