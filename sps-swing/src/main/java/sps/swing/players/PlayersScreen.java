package sps.swing.players;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sps.core.host.PlayerRecord;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.swing.flow.Navigator;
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
    private final Navigator navigator;
    private final Consumer<Screen> openPage;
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
    private @Nullable PlayerPage page;

    /** Starts to read the ledger, and shows it when it arrives. It tells of each name that is changed or forgotten. */
    public PlayersScreen(Navigator navigator, Consumer<Screen> openPage, Runnable namesChanged) {
        this.navigator = navigator;
        this.openPage = openPage;
        this.namesChanged = namesChanged;
        this.back = Controls.button("Back", "Esc", navigator::back);
        Podium podium = new Podium();
        podium.greet(
                "Who plays how?",
                "Open a name to see that person’s habits, to mend the name, or to have them forgotten.");
        Stack list = podium.beside(Stack.column(10)
                .with(Controls.heading("Players", "Matches won, drawn and lost, here and in the terminal."))
                .grow(absence)
                .grow(rows)
                .with(Stack.row(12).centred().grow(damage).with(back)));
        rows.setVisible(false);
        fill(list, back);
        table.onOpen(this::open);
        reload("");
    }

    /** Reads everybody again. A page that is open gives way to that of the person of a name, if there is one. */
    private void reload(String name) {
        navigator.files().send(Records::roster, roster -> present(roster, name), trouble -> {
            explainAbsence(trouble, Ink.LOSS);
            closePage();
            Announcer.announce(absence, trouble);
        });
    }

    private void present(Roster roster, String name) {
        table.fill(roster.players());
        damage.setText(Wording.damage(roster.warnings()));
        absence.setVisible(false);
        rows.setVisible(true);
        if (roster.players().isEmpty()) {
            explainAbsence("Nobody is here yet. Play a match to be the first.", Ink.MUTED);
        }
        if (closePage()) {
            roster.players().stream()
                    .filter(player -> player.name().equals(name))
                    .forEach(this::open);
        }
    }

    /** Brings the list into view if a page of it is, and says whether one was. */
    private boolean closePage() {
        boolean isOpen = page != null && page.body().getParent() != null;
        if (isOpen) {
            navigator.back();
        }
        firstFocus().requestFocusInWindow();
        return isOpen;
    }

    private void explainAbsence(String reason, Ink ink) {
        rows.setVisible(false);
        absence.setVisible(true);
        absence.say(reason, ink);
    }

    private void open(PlayerRecord player) {
        page = new PlayerPage(player, navigator, name -> {
            namesChanged.run();
            reload(name);
        });
        openPage.accept(page);
    }

    @Override
    public JComponent firstFocus() {
        return rows.isVisible() ? table : back;
    }
}
