package sps.swing.review;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sps.core.host.PlayerRecord;
import sps.core.play.Duel.Side;
import sps.core.play.Transcript;
import sps.core.review.BothSides;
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
public final class ReviewScreen extends Screen {
    private static final int LONGEST_TAB = 10;

    private final MatchPresenter match;
    private final BackgroundFiles files;
    private final ReviewView view = new ReviewView();
    private final Stack tabs = Stack.column(0);

    /** Takes a match that has rounds, and what leaves the page. */
    public ReviewScreen(MatchPresenter match, BackgroundFiles files, Runnable leave) {
        this.match = match;
        this.files = files;
        Stack content = view.beside(Stack.column(12)
                .with(Stack.row(0).pad(0, 6).grow(new Text("Review", TextStyle.TITLE, Ink.TEXT)), tabs)
                .grow(new Scroller(view.findings()))
                .with(Stack.row(0).spring().with(Controls.button("Back", "Esc", leave))));
        fill(content, view.findings());
        Transcript played = match.transcript().orElseThrow();
        files.work(
                () -> BothSides.of(played),
                match.isDuel() ? this::offerEitherPerson : this::offerAllMatches,
                view::explain);
    }

    private void offerEitherPerson(BothSides sides) {
        List<String> names = Stream.of(Side.values()).map(match::name).toList();
        List<String> labels = Lists.transform(names, name -> Wording.shortened(name, LONGEST_TAB));
        offer(labels, 0, place -> view.present(names.get(place), place == 0 ? sides : sides.opposite(), false));
    }

    private void offerAllMatches(BothSides sides) {
        Runnable alone = () -> view.present(match.sitting().name(), sides, false);
        files.work(
                match.sitting()::record,
                kept -> kept.ifPresentOrElse(all -> offerBoth(sides, all), alone),
                view::explain);
    }

    /** Opens on all matches where this one is too short to tell. They are reviewed once, when they are first shown. */
    private void offerBoth(BothSides sides, PlayerRecord player) {
        String name = match.sitting().name();
        Supplier<BothSides> all = Suppliers.memoize(player::bothSides);
        offer(
                List.of("This match", "All matches"),
                player.tellsMoreThan(sides.own()) ? 1 : 0,
                place -> files.work(
                        place == 0 ? () -> sides : all, shown -> view.present(name, shown, place == 1), view::explain));
    }

    private void offer(List<String> labels, int first, IntConsumer show) {
        tabs.clear().with(new Segments(labels, first, show));
        show.accept(first);
    }
}
