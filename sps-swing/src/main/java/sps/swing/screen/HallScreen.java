package sps.swing.screen;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import sps.core.host.OpponentName;
import sps.core.records.Board;
import sps.core.records.Entry;
import sps.core.records.Listing;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The hall of fame: one category's games at a time, starting with the one last played. */
public final class HallScreen extends Screen {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Podium podium = new Podium();
    private final List<Board> all = new ArrayList<>();
    private final JComboBox<Board> boards = Controls.combo("Kind of game", board -> Wording.board(board, all));
    private final RowTable<Entry> table = new RowTable<>(
            "Hall of fame",
            List.of(
                    Column.figures("Rank", 52, Entry::rank),
                    Column.words("Player", 0, Entry::name),
                    Column.figures("Score", 58, entry -> entry.score().points()),
                    Column.figures(
                            OpponentName.computer().label(),
                            78,
                            entry -> entry.score().opponentPoints()),
                    Column.figures("Played", 152, entry -> WHEN.format(entry.playedAt()))));
    private final Stack games = Stack.column(6).with(boards).grow(new Scroller(table));
    private final Text absence = new Text("Reading the hall of fame…", TextStyle.BODY, Ink.MUTED).centred();
    private final Text damage = new Text("", TextStyle.SMALL, Ink.LOSS).lines(3);
    private final JButton back;

    /** Starts to read the hall, and shows it when it arrives. */
    public HallScreen(Navigator navigator, Runnable parties) {
        this.back = Controls.button("Back", "Esc", navigator::back);
        games.setVisible(false);
        boards.addActionListener(event -> list(Controls.selected(boards)));
        Stack content = podium.beside(Stack.column(10)
                .with(Controls.heading("Hall of fame", "Finished classic games, ranked like with like."))
                .grow(absence)
                .grow(games)
                .with(Stack.row(12)
                        .centred()
                        .with(new Button("Parties and knockouts", parties))
                        .grow(damage)
                        .with(back)));
        fill(content, back);
        navigator
                .files()
                .send(
                        records -> records.hallOfFame().read(),
                        this::present,
                        trouble -> explainAbsence(trouble, Ink.LOSS));
    }

    private void present(Listing listing) {
        damage.setText(Wording.damage(listing.warnings()));
        if (listing.boards().isEmpty()) {
            explainAbsence(
                    "Nobody is here yet. Finish a classic game against the computer to be the first. Parties and knockouts have a page of their own, below.",
                    Ink.MUTED);
            podium.greet("Who will be first?", "");
            return;
        }
        all.addAll(listing.boards());
        all.stream()
                .sorted(Comparator.comparing(HallScreen::lastPlayed).reversed())
                .forEach(boards::addItem);
        absence.setVisible(false);
        games.setVisible(true);
        if (body().isShowing()) {
            boards.requestFocusInWindow();
        }
    }

    private static Instant lastPlayed(Board board) {
        return board.entries().stream()
                .map(Entry::playedAt)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private void list(Board board) {
        table.fill(board.entries());
        if (board.trophyWinners().isEmpty()) {
            podium.greet("No winner yet", "Beat the computer to take the trophy.");
        } else {
            podium.honour(board.trophyWinners());
        }
    }

    private void explainAbsence(String reason, Ink ink) {
        absence.say(reason, ink);
        Announcer.announce(absence, reason);
    }

    @Override
    public JComponent firstFocus() {
        return games.isVisible() ? boards : back;
    }
}
