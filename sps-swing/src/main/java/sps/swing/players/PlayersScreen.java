package sps.swing.players;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sps.core.host.PlayerRecord;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Wording;
import sps.swing.screen.Podium;
import sps.swing.screen.Screen;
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

/** Everybody who has played. Each row leads to that person's page. */
public final class PlayersScreen extends Screen {
    private final BackgroundFiles files;
    private final Runnable namesChanged;
    private final RowTable<PlayerRecord> table = new RowTable<>(
            "Players",
            List.of(
                    Column.words("Player", 0, PlayerRecord::name),
                    Column.figures("Won", 48, PlayerRecord::won),
                    Column.figures("Drawn", 60, PlayerRecord::drawn),
                    Column.figures("Lost", 48, PlayerRecord::lost),
                    Column.figures("Unfinished", 84, player -> player.unfinished()),
                    Column.figures("Rounds", 72, PlayerRecord::rounds),
                    Column.pills("Page", 72, player -> "Open", player -> Ink.ACCENT)));
    private final Scroller rows = new Scroller(table);
    private final Text absence = new Text("Reading the records…", TextStyle.BODY, Ink.MUTED).centred();
    private final Text damage = new Text("", TextStyle.SMALL, Ink.LOSS).lines(3);
    private final Button back;
    private final Stack list;
    private @Nullable PlayerPage page;

    /** Starts to read the ledger, and shows it when it arrives. It tells of each name that is changed or forgotten. */
    public PlayersScreen(BackgroundFiles files, Runnable namesChanged, Runnable leave) {
        this.files = files;
        this.namesChanged = namesChanged;
        this.back = Controls.button("Back", "Esc", leave);
        Podium podium = new Podium();
        podium.greet(
                "Who plays how?",
                "Open a name to see that person’s habits, to mend the name, or to have them forgotten.");
        this.list = podium.beside(Stack.column(10)
                .with(Controls.heading("Players", "Matches won, drawn and lost, here and in the terminal."))
                .grow(absence)
                .grow(rows)
                .with(Stack.row(12).centred().grow(damage).with(back)));
        rows.setVisible(false);
        // The list stays beneath a page, hidden, so that it follows the theme.
        body().grow(list);
        table.onOpen(this::open);
        reload(Optional.empty());
    }

    /** Reads everybody again, and shows one person's page or else the list. */
    private void reload(Optional<String> name) {
        files.readRoster(
                roster -> {
                    table.fill(roster.players());
                    damage.setText(Wording.damage(roster.warnings()));
                    rows.setVisible(!roster.players().isEmpty());
                    absence.setVisible(roster.players().isEmpty());
                    absence.setText("Nobody is here yet. Play a match to be the first.");
                    turnTo(null);
                    roster.players().stream()
                            .filter(player -> name.equals(Optional.of(player.name())))
                            .forEach(this::open);
                },
                trouble -> {
                    rows.setVisible(false);
                    absence.setVisible(true);
                    absence.say(trouble, Ink.LOSS);
                    turnTo(null);
                    Announcer.announce(absence, trouble);
                });
    }

    private void open(PlayerRecord player) {
        turnTo(new PlayerPage(player, files, () -> turnTo(null), name -> {
            namesChanged.run();
            reload(name);
        }));
    }

    private void turnTo(@Nullable PlayerPage next) {
        if (page != null) {
            body().remove(page.body());
        }
        page = next;
        if (next != null) {
            body().grow(next.body());
        }
        list.setVisible(next == null);
        body().revalidate();
        body().repaint();
        firstFocus().requestFocusInWindow();
    }

    @Override
    public boolean stepBack() {
        if (page == null) {
            return false;
        }
        if (!page.stepBack()) {
            turnTo(null);
        }
        return true;
    }

    @Override
    public JComponent firstFocus() {
        return page != null ? page.firstFocus() : rows.isVisible() ? table : back;
    }
}
