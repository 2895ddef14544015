package sps.swing.review;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.play.Duel.Side;
import sps.core.play.Transcript;
import sps.core.review.Review;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Segments;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The review of the match just played: either person's in a duel, and otherwise also that of all the player's matches. */
public final class ReviewScreen implements Screen {
    private static final int LONGEST_TAB = 10;

    private final MatchPresenter match;
    private final BackgroundFiles files;
    private final ReviewView view = new ReviewView();
    private final Stack body;

    /** Takes a match that has rounds, and what leaves the page. */
    public ReviewScreen(MatchPresenter match, BackgroundFiles files, Runnable leave) {
        this.match = match;
        this.files = files;
        Stack card = Stack.column(12).with(Stack.row(0).pad(0, 6).grow(new Text("Review", TextStyle.TITLE, Ink.TEXT)));
        if (match.isDuel()) {
            List<String> names = Stream.of(Side.values())
                    .map(side -> Wording.shortened(match.name(side), LONGEST_TAB))
                    .toList();
            card.with(new Segments(names, 0, place -> reviewMatch(place == 0 ? Side.FIRST : Side.SECOND)));
        } else if (match.evening().host().setup().isSaved()) {
            List<Runnable> reviews = List.of(() -> reviewMatch(Side.FIRST), this::reviewAll);
            card.with(new Segments(List.of("This match", "All matches"), 0, place -> reviews.get(place)
                    .run()));
        }
        card.grow(new Scroller(view.findings()))
                .with(Stack.row(0).spring().with(Controls.button("Back", "Esc", leave)));
        this.body = view.beside(card);
        reviewMatch(Side.FIRST);
    }

    private void reviewMatch(Side side) {
        List<Transcript> played =
                match.transcript().map(rounds -> side == Side.FIRST ? rounds : rounds.opposite()).stream()
                        .toList();
        files.work(() -> Review.of(played), review -> view.present(match.name(side), review), view::explain);
    }

    private void reviewAll() {
        files.review(
                match.sitting().name(), review -> view.present(match.sitting().name(), review), view::explain);
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return view.findings();
    }

    @Override
    public Game game() {
        return match.game();
    }
}
