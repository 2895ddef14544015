package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.records.NamedRules;
import sps.swing.editor.EditorScreen;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Navigator;
import sps.swing.flow.PartyEvening;
import sps.swing.match.DuelScreen;
import sps.swing.match.PlayScreen;
import sps.swing.match.SaluteScreen;
import sps.swing.party.GuestsScreen;
import sps.swing.party.PartiesScreen;
import sps.swing.party.PartyScreen;
import sps.swing.party.PartySetupScreen;
import sps.swing.party.RollCall;
import sps.swing.players.PlayersScreen;
import sps.swing.review.ReviewScreen;
import sps.swing.screen.HallScreen;
import sps.swing.screen.NextPlayerScreen;
import sps.swing.screen.RulesScreen;
import sps.swing.screen.Screen;
import sps.swing.screen.StandingsScreen;
import sps.swing.theme.Zoom;
import sps.swing.welcome.WelcomeScreen;
import sps.swing.widget.Stack;

/** Everything inside the window: the top bar, the current screen, and any page that has been opened over it. */
final class WindowContent extends JPanel implements Navigator {
    static final Dimension SMALLEST = new Dimension(800, 560);
    static final Dimension USUAL = new Dimension(1060, 700);

    /** In a window larger than this, the screen is centred rather than stretched. */
    private static final Dimension LARGEST = new Dimension(1440, 940);

    private final BackgroundFiles files;
    private final Runnable close;
    private final TopBar topBar;
    private final Stack deck = Stack.column(0);
    private final NoticeBar warnings = new NoticeBar(this::settle);
    private final NoticeBar questions = new NoticeBar(this::settle);
    private final Stack column;
    private Supplier<Screen> maker;
    private Screen screen;

    /** What the evening plays. The welcome has a game of its own, which follows its form. */
    private Game game;

    private @Nullable Screen page;
    private @Nullable PartyEvening party;
    private @Nullable Runnable afterFirstPaint;

    WindowContent(Setup setup, boolean animated, BackgroundFiles files, Runnable close) {
        super(null);
        this.files = files;
        this.close = close;
        this.topBar = new TopBar(
                animated,
                change -> files.remember(change, this::warn),
                this::openRules,
                this::openHallOfFame,
                this::openPlayers);

        this.column = Stack.column(8)
                .pad(0, 16)
                .space(1)
                .fixed(topBar, 40)
                .with(warnings, questions)
                .grow(deck)
                .space(8);
        add(column);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                Zoom.fit(WindowContent.this);
            }
        });
        this.game = setup.game();
        this.maker = welcome(setup);
        this.screen = maker.get();
        deck.grow(screen.body());
    }

    @Override
    public void doLayout() {
        int width = Math.min(getWidth(), scale(LARGEST.width));
        int height = Math.min(getHeight(), scale(LARGEST.height));
        column.setBounds((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }

    /** Puts off work that the first picture need not wait for. A window is "opened" before it is painted. */
    void afterFirstPaint(Runnable work) {
        afterFirstPaint = work;
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (afterFirstPaint != null) {
            SwingUtilities.invokeLater(afterFirstPaint);
            afterFirstPaint = null;
        }
    }

    /** Tells the first screen that the window is up, so that it reads the ledger only now. */
    void opened() {
        screen.appeared();
    }

    /** Closes the window, after a question if that would lose something. */
    void askToClose() {
        String loss = Stream.of(
                        Optional.ofNullable(party).flatMap(PartyEvening::loss),
                        files.tables().loss())
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        if (loss.isEmpty()) {
            close.run();
        } else {
            ask(loss, "Close anyway", close);
        }
    }

    /** Stores a match that is still running, as the window is going. */
    void leave() {
        screen.leave();
    }

    /** The screen or page in view. */
    Screen front() {
        return page == null ? screen : page;
    }

    private void show(Setup setup, Supplier<Screen> next) {
        game = setup.game();
        questions.setVisible(false);
        maker = next;
        screen = next.get();
        page = null;
        deck.removeAll();
        deck.grow(screen.body());
        settle();
        screen.appeared();
    }

    /** The screen beneath the players' page may show a name that has just been changed or forgotten. */
    private void followNames() {
        Screen remade = maker.get();
        if (remade != screen) {
            deck.remove(screen.body());
            screen = remade;
            deck.grow(remade.body());
            remade.body().setVisible(page == null);
            settle();
        }
    }

    /** The welcome is never remade, as it holds what has been typed, and follows the names by itself. */
    private Supplier<Screen> welcome(Setup setup) {
        Screen welcome = new WelcomeScreen(setup, this, files);
        return () -> welcome;
    }

    private void openRules() {
        Game shown = screen instanceof WelcomeScreen welcome ? welcome.game() : game;
        toggle(
                page instanceof RulesScreen
                        ? null
                        : new RulesScreen(shown, () -> showEditor(Optional.empty()), this::closePage));
    }

    private void openHallOfFame() {
        toggle(page instanceof HallScreen ? null : new HallScreen(files, this::openParties, this::closePage));
    }

    /** Only from the welcome can one be gone on with, as no match is running there. */
    private void openParties() {
        toggle(new PartiesScreen(screen instanceof WelcomeScreen, this, files, this::openHallOfFame));
    }

    private void openPlayers() {
        toggle(page instanceof PlayersScreen ? null : new PlayersScreen(files, this::followNames, this::closePage));
    }

    /** The screen stays beneath a page, hidden, so that it keeps its state and follows the theme. */
    private void toggle(@Nullable Screen next) {
        questions.setVisible(false);
        if (page != null) {
            deck.remove(page.body());
        }
        page = next;
        if (next != null) {
            next.onKey("ESCAPE", () -> {
                if (!next.stepBack()) {
                    closePage();
                }
            });
            deck.grow(next.body());
        }
        screen.body().setVisible(next == null);
        settle();
        if (next == null) {
            screen.appeared();
        }
    }

    private void closePage() {
        toggle(null);
    }

    private void settle() {
        validate();
        revalidate();
        repaint();
        front().firstFocus().requestFocusInWindow();
    }

    @Override
    public void showWelcome(Setup setup) {
        party = null;
        show(setup, welcome(setup));
    }

    @Override
    public void showPartySetup(Setup terms, List<String> people, String text, boolean isKnockout) {
        toggle(new PartySetupScreen(
                terms, new RollCall(people, people, text), isKnockout, this, files, this::closePage));
    }

    @Override
    public void showParty(PartyEvening evening) {
        party = evening;
        show(evening.setup(), () -> new PartyScreen(evening, this, files));
    }

    @Override
    public void showGuests(PartyEvening evening) {
        toggle(new GuestsScreen(evening, this::closePage));
    }

    @Override
    public void showMatch(MatchPresenter match) {
        show(
                match.sitting().setup(),
                () -> match.isDuel()
                        ? new DuelScreen(match, topBar::isAnimated)
                        : new PlayScreen(match, topBar::isAnimated));
    }

    @Override
    public void showSalute(MatchPresenter match) {
        show(match.sitting().setup(), () -> new SaluteScreen(match, topBar.isAnimated()));
    }

    @Override
    public void showReview(MatchPresenter match) {
        toggle(new ReviewScreen(match, files, this::closePage));
    }

    @Override
    public void showEditor(Optional<NamedRules> saved) {
        toggle(new EditorScreen(saved, files.tables(), made -> {
            made.ifPresent(screen::offer);
            closePage();
        }));
    }

    @Override
    public void showNextPlayer(HostedEvening evening) {
        show(evening.setup(), () -> new NextPlayerScreen(evening, files));
    }

    @Override
    public void showStandings(HostedEvening evening) {
        show(evening.setup(), () -> new StandingsScreen(evening, this::askToClose));
    }

    @Override
    public void warn(String trouble) {
        warnings.warn(trouble);
    }

    @Override
    public void ask(String question, String yes, Runnable action) {
        questions.ask(question, yes, action);
    }
}
