package sps.swing.match;

import java.util.List;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.RivalWording;

/** What has happened in a match: the rounds so far, the terms, and the seals. */
final class Sidebar extends Stack {
    private static final int WIDTH = 240;

    private final MatchPresenter match;
    private final RoundList rounds;
    private final Scroller scroller;
    private final Text none = new Text("Each round will be listed here.", TextStyle.SMALL).centred();
    private final Text tally = new Text("", TextStyle.SMALL).lines(1);
    private final SealCard sealed = new SealCard(false);
    private final SealCard opened = new SealCard(true);

    Sidebar(MatchPresenter match) {
        super(Axis.COLUMN, 12);
        this.match = match;
        this.rounds = new RoundList(match);
        this.scroller = new Scroller(rounds);
        Stack heading = Stack.column(2).pad(0, 6).with(new Text("Rounds", TextStyle.HEADING), tally);
        Stack terms = Stack.column(0).pad(0, 6).with(new Text(match.evening().terms(), TextStyle.SMALL));
        RivalWording.notice(match.sitting(), () -> "To be forgotten, open Players (F5).")
                .ifPresent(note -> terms.with(new Text(note, TextStyle.SMALL)));
        Stack card = Stack.column(6).card().pad(14, 10).with(heading);
        grow(card.grow(none).grow(scroller).with(terms)).with(opened, sealed);
        refresh();
    }

    /** Lays out a screen that has the match on the left and this on the right. */
    Stack beside(Stack main) {
        return Stack.row(12).grow(main).fixed(this, WIDTH);
    }

    /** Adds the running score of matches. */
    void addRunningScore(List<String> score) {
        Stack card = Stack.column(4).card().pad(12, 16).with(new Text("Matches so far", TextStyle.HEADING));
        score.forEach(line -> card.with(new Text(line, TextStyle.BODY).lines(1)));
        with(card).revalidate();
    }

    void addNote(String note) {
        with(Stack.column(0).card().pad(10, 16).with(new Text(note, TextStyle.SMALL, Ink.TEXT)));
    }

    void refresh() {
        rounds.refresh();
        none.setVisible(match.lastRound().isEmpty());
        scroller.setVisible(match.lastRound().isPresent());
        tally.setText(MatchWording.tally(match));
        sealed.present(match.sealed());
        opened.present(match.opened());
    }
}
