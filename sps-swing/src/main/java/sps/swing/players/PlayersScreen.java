package sps.swing.players;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.host.PlayerRecord;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.swing.flow.Navigator;
import sps.swing.screen.RecordsScreen;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;

/** Everybody who has played. Each row leads to that person's page. */
public final class PlayersScreen extends RecordsScreen {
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
                    Column.figures("Unfinished", 84, PlayerRecord::unfinished),
                    Column.figures("Rounds", 72, PlayerRecord::rounds),
                    Column.pills("Page", 72, player -> "Open", player -> Ink.ACCENT)));

    private @Nullable PlayerPage page;

    /** Starts to read the ledger, and shows it when it arrives. It tells of each name that is changed or forgotten. */
    public PlayersScreen(Navigator navigator, Consumer<Screen> openPage, Runnable namesChanged) {
        super("Players", "Matches won, drawn and lost, here and in the terminal.", navigator::back);
        this.navigator = navigator;
        this.openPage = openPage;
        this.namesChanged = namesChanged;
        podium.greet(
                "Who plays how?",
                "Open a name to see that person’s habits, to mend the name, or to have them forgotten.");
        listing.grow(new Scroller(table));
        table.onOpen(this::open);
        reload("");
    }

    /** Reads everybody again. A page that is open gives way to that of the person of a name, if there is one. */
    private void reload(String name) {
        navigator.files().send(Records::roster, roster -> present(roster, name), trouble -> {
            closePage();
            explainAbsence(trouble, Ink.LOSS);
        });
    }

    private void present(Roster roster, String name) {
        table.fill(roster.players());
        tellDamage(roster.warnings());
        if (roster.players().isEmpty()) {
            explainAbsence("Nobody is here yet. Play a match to be the first.", Ink.MUTED);
        } else {
            showListing(table);
        }
        if (closePage()) {
            roster.find(name).ifPresent(this::open);
        }
    }

    /** Brings the list into view if a page of it is, and says whether one was. */
    private boolean closePage() {
        boolean isOpen = page != null && page.isOpen();
        if (isOpen) {
            navigator.back();
        }

        return isOpen;
    }

    private void open(PlayerRecord player) {
        page = new PlayerPage(player, navigator, name -> {
            namesChanged.run();
            reload(name);
        });
        openPage.accept(page);
    }
}
