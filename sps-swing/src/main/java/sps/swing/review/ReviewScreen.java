package sps.swing.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.review.BothSides;
import sps.core.play.Duel.Side;
import sps.core.play.Transcript;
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
    private static final String THIS_MATCH = "this match";

    private final MatchPresenter match;
    private final BackgroundFiles files;
    private final ReviewView view = new ReviewView();
    private final Stack tabs = Stack.column(0);
    private final Stack body;

    /** Takes a match that has rounds, and what leaves the page. */
    public ReviewScreen(MatchPresenter match, BackgroundFiles files, Runnable leave) {
        this.match = match;
        this.files = files;
        this.body = view.beside(Stack.column(12)
                .with(Stack.row(0).pad(0, 6).grow(new Text("Review", TextStyle.TITLE, Ink.TEXT)), tabs)
                .grow(new Scroller(view.findings()))
                .with(Stack.row(0).spring().with(Controls.button("Back", "Esc", leave))));
        Transcript played = match.transcript().orElseThrow();
        files.work(
                () -> BothSides.ofMatch(played),
                match.isDuel() ? this::offerEitherPerson : this::offerAllMatches,
                view::explain);
    }

    private void offerEitherPerson(BothSides sides) {
        List<String> names = Stream.of(Side.values()).map(match::name).toList();
        offer(
                names.stream().map(name -> Wording.shortened(name, LONGEST_TAB)).toList(),
                0,
                place -> view.present(names.get(place), THIS_MATCH, place == 0 ? sides : sides.opposite()));
    }

    private void offerAllMatches(BothSides sides) {
        if (match.sitting().isSaved()) {
            files.work(() -> sides.longerThan(match.sitting()), longer -> offerBoth(sides, longer), view::explain);
        } else {
            view.present(match.sitting().name(), THIS_MATCH, sides);
        }
    }

    /** Opens on all matches, if those had to be reviewed because this one is too short to tell. */
    private void offerBoth(BothSides sides, Optional<BothSides> longer) {
        String name = match.sitting().name();
        Consumer<BothSides> showAll = all -> view.present(name, "all matches", all);
        offer(List.of("This match", "All matches"), longer.isPresent() ? 1 : 0, place -> {
            if (place == 0) {
                view.present(name, THIS_MATCH, sides);
            } else {
                longer.ifPresentOrElse(showAll, () -> files.review(name, showAll, view::explain));
            }
        });
    }

    private void offer(List<String> labels, int first, IntConsumer show) {
        tabs.clear().with(new Segments(labels, first, show));
        show.accept(first);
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
