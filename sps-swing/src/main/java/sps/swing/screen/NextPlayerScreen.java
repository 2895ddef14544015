package sps.swing.screen;

import java.util.List;
import sps.core.game.Standing;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.MatchWording;
import sps.swing.flow.OpponentWording;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;

/** Asks for the name of the next player, beside the same instructions that the first one had. */
public final class NextPlayerScreen extends Screen {
    private final HostedEvening evening;
    private final NameField name;
    private final BackgroundFiles files;

    /** Takes the evening that the player will join, and where known names are read. */
    public NextPlayerScreen(HostedEvening evening, BackgroundFiles files) {
        this.evening = evening;
        this.files = files;
        this.name = new NameField("Name", "", evening.host().nameFor(""));
        name.field().addActionListener(event -> start());
        RowTable<Standing> soFar = new RowTable<>(
                "Players so far",
                List.of(Column.words("So far", 0, Standing::name), Column.figures("Score", 100, this::score)));
        soFar.fill(evening.host().standings());
        Stack buttons = Stack.row(6).spring().with(Controls.button("Show the table", "Esc", evening::showTable));
        buttons.with(new Button("Play", this::start).primary());
        Stack card = Controls.card("Who is next?", OpponentWording.forTheNextPlayer(evening.setup()));
        card.with(name).grow(new Scroller(soFar)).with(buttons);
        fill(new Instructions(evening.setup()).beside(card), name.field());
        onKey("ESCAPE", evening::showTable);
    }

    private String score(Standing player) {
        return player.result().isPresent() ? MatchWording.points(player.score()) : "unfinished";
    }

    private void start() {
        name.field().requestFocusInWindow();
        name.note().attempt(() -> evening.admit(name.field().getText()));
    }

    @Override
    public void appeared() {
        List<String> playing = evening.setup().typed(Setup.Part.VERSUS).stream().toList();
        // A ledger that cannot be read only costs the offers here.
        files.send(Records::roster, roster -> name.offer(roster.knownNames(), playing), unreadable -> {});
    }
}
