package sps.swing.screen;

import com.google.common.collect.Lists;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.JComboBox;
import sps.core.host.OpponentName;
import sps.core.records.Board;
import sps.core.records.Entry;
import sps.core.records.Listing;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;

/** The hall of fame: one category's games at a time, starting with the one last played. */
public final class HallScreen extends RecordsScreen {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());
    private static final String COMPUTER = OpponentName.computer().label();

    private final List<Board> all = new ArrayList<>();
    private final JComboBox<Board> boards = Controls.combo("Kind of game", board -> Wording.board(board, all));
    private final RowTable<Entry> table = new RowTable<>(
            "Hall of fame",
            List.of(
                    Column.figures("Rank", 52, Entry::rank),
                    Column.words("Player", 0, Entry::name),
                    Column.figures("Score", 58, entry -> entry.score().points()),
                    Column.figures(COMPUTER, 78, entry -> entry.score().opponentPoints()),
                    Column.figures("Played", 152, entry -> WHEN.format(entry.playedAt()))));

    /** Starts to read the hall, and shows it when it arrives. */
    public HallScreen(BackgroundFiles files, Runnable parties, Runnable leave) {
        super(
                "Hall of fame",
                "Finished classic games, ranked like with like.",
                leave,
                new Button("Parties and knockouts", parties));
        listing.with(boards).grow(new Scroller(table));
        boards.addActionListener(event -> list(Controls.selected(boards)));
        files.send(records -> records.hallOfFame().read(), this::present, trouble -> explainAbsence(trouble, Ink.LOSS));
    }

    private void present(Listing hall) {
        tellDamage(hall.warnings());
        if (hall.boards().isEmpty()) {
            explainAbsence(
                    "Nobody is here yet. Finish a classic game against the computer to be the first. Parties and knockouts have a page of their own, below.",
                    Ink.MUTED);
            podium.greet("Who will be first?", "");
            return;
        }
        all.addAll(hall.boards());
        all.stream()
                .sorted(Comparator.comparing(HallScreen::lastPlayed).reversed())
                .forEach(boards::addItem);
        showListing(boards);
    }

    private static Instant lastPlayed(Board board) {
        return Collections.max(Lists.transform(board.entries(), Entry::playedAt));
    }

    private void list(Board board) {
        table.fill(board.entries());
        if (board.trophyWinners().isEmpty()) {
            podium.greet("No winner yet", "Beat the computer to take the trophy.");
        } else {
            podium.honour(board.trophyWinners());
        }
    }
}
