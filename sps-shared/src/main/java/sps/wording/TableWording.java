package sps.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sps.core.game.Standing;
import sps.core.host.Leaderboard;
import sps.core.host.OpponentName;
import sps.core.rules.Outcome;

/** The columns of a leaderboard, which each front end draws in its own way. */
public final class TableWording {
    /** What a column holds, which decides how it is laid out. */
    public enum Kind {
        NAME,
        FIGURE,
        WORD,
        MARK
    }

    /** A heading, and what stands under it for each row. */
    public record Column(String heading, Kind kind, Function<Standing, String> cell) {}

    private static final Map<Outcome, String> RESULTS =
            Map.of(Outcome.WIN, "won", Outcome.DRAW, "shared", Outcome.LOSS, "lost");

    private TableWording() {}

    /** Lists the columns, with one for marks only if there are any. {@code narrow} joins the counts of people's matches. */
    public static List<Column> columns(Leaderboard board, boolean narrow) {
        boolean brief = narrow && board.ranksPeople();
        List<Column> columns = new ArrayList<>();
        columns.add(figure(
                brief ? "#" : "Place",
                row -> row.rank().isPresent() ? row.rank().getAsInt() : ""));
        columns.add(new Column("Player", Kind.NAME, Standing::name));
        if (!board.ranksPeople()) {
            columns.add(figure("Points", row -> row.score().points()));
            columns.add(
                    figure(OpponentName.computer().label(), row -> row.score().opponentPoints()));
            columns.add(new Column("Result", Kind.WORD, TableWording::result));
        } else if (brief) {
            columns.add(figure("W-D-L", row -> row.won() + "-" + row.drawn() + "-" + row.lost()));
            columns.add(figure("+/-", row -> Phrases.signed(row.margin())));
        } else {
            columns.addAll(List.of(
                    figure("Won", Standing::won), figure("Drawn", Standing::drawn), figure("Lost", Standing::lost)));
            columns.add(figure("Margin", row -> Phrases.signed(row.margin())));
        }
        if (!brief && board.rows().stream().anyMatch(row -> !mark(board, row).isEmpty())) {
            columns.add(new Column("Mark", Kind.MARK, row -> mark(board, row)));
        }
        return columns;
    }

    private static Column figure(String heading, Function<Standing, Object> value) {
        return new Column(heading, Kind.FIGURE, value.andThen(String::valueOf));
    }

    private static String result(Standing row) {
        return row.result().map(RESULTS::get).orElse("unfinished");
    }

    /** Marks a row as the best or the worst, or says why a person has no place; otherwise it is empty. */
    public static String mark(Leaderboard board, Standing row) {
        boolean leftTheirOnlyMatch = board.ranksPeople() && row.rank().isEmpty() && row.unfinished() > 0;
        return board.mark(row)
                .map(mark -> mark == Leaderboard.Mark.WENT_HOME ? "went home" : mark.name())
                .orElse(leftTheirOnlyMatch ? "unfinished" : "");
    }
}
