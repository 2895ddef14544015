package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.host.Setup;
import sps.core.records.NamedRules;
import sps.swing.editor.EditorScreen;
import sps.swing.editor.Sketches;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Navigator;
import sps.swing.flow.PartyEvening;
import sps.swing.match.DuelScreen;
import sps.swing.match.PlayScreen;
import sps.swing.match.SaluteScreen;
import sps.swing.party.PartiesScreen;
import sps.swing.party.PartyScreen;
import sps.swing.party.PartySetupScreen;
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
    private final Sketches sketches = new Sketches();
    private final Stack column;
    /** The screen, and then the pages over it. Those beneath stay hidden, to keep their state and follow the theme. */
    private final List<Screen> layers = new ArrayList<>();

    private Supplier<Screen> maker;

    /** What the evening plays. The welcome has a set-up of its own, which follows its form. */
    private Setup played;

    private @Nullable MatchPresenter match;
    private @Nullable PartyEvening party;
    private boolean isOpened;

    WindowContent(Setup setup, boolean animated, BackgroundFiles files, Runnable close) {
        super(null);
        this.files = files;
        this.close = close;
        this.topBar = new TopBar(animated, this, this::openRules, this::openHallOfFame, this::openPlayers);

        this.column = Stack.column(8)
                .pad(0, 16)
                .space(1)
                .fixed(topBar, 40)
                .with(warnings, questions)
                .grow(deck)
                .space(8);
        add(column);

        this.played = setup;
        this.maker = welcome(setup);
        layers.add(maker.get());
        deck.grow(front().body());
    }

    @Override
    public void doLayout() {
        Zoom.fit(this);
        int width = Math.min(getWidth(), scale(LARGEST.width));
        int height = Math.min(getHeight(), scale(LARGEST.height));
        column.setBounds((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }

    /** The first picture need not wait for the ledger. A window is "opened" before it is painted, so that is no sign. */
    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (!isOpened) {
            SwingUtilities.invokeLater(this::opened);
        }
    }

    /** Tells the first screen that the window is up, so that it reads the ledger only now. */
    void opened() {
        isOpened = true;
        layers.get(0).appeared();
    }

    /** Closes the window, after a question if that would lose something. */
    void askToClose() {
        String partyLoss = party == null ? "" : party.loss().orElse("");
        String loss = (partyLoss + " " + sketches.loss()).strip();
        if (loss.isEmpty()) {
            close.run();
        } else {
            ask(loss, "Close anyway", close);
        }
    }

    /** Stores a match that is still running, as the window is going. */
    void leave() {
        Optional.ofNullable(match).ifPresent(MatchPresenter::leave);
    }

    /** The screen or page in view. */
    Screen front() {
        return layers.get(layers.size() - 1);
    }

    private void show(Setup setup, Supplier<Screen> next) {
        played = setup;
        maker = next;
        layers.clear();
        layers.add(next.get());
        arrange();
        front().appeared();
    }

    /** The screen beneath the players' page may show a name that has just been changed or forgotten. */
    private void followNames() {
        layers.set(0, maker.get());
        arrange();
    }

    /** The welcome is never remade, as it holds what has been typed, and follows the names by itself. */
    private Supplier<Screen> welcome(Setup setup) {
        Screen welcome = new WelcomeScreen(setup, this);
        return () -> welcome;
    }

    private void openRules() {
        Setup shown = layers.get(0) instanceof WelcomeScreen welcome ? welcome.setup() : played;
        toggle(RulesScreen.class, () -> new RulesScreen(shown, this));
    }

    private void openHallOfFame() {
        toggle(HallScreen.class, () -> new HallScreen(files, this::openParties, this::back));
    }

    /** Only from the welcome can one be gone on with, as no match is running there. */
    private void openParties() {
        open(new PartiesScreen(layers.get(0) instanceof WelcomeScreen, this, this::openHallOfFame));
    }

    private void openPlayers() {
        toggle(PlayersScreen.class, () -> new PlayersScreen(this, this::openOnTop, this::followNames));
    }

    /** Opens a page of the top bar, or closes it if it is open. */
    private void toggle(Class<? extends Screen> kind, Supplier<Screen> page) {
        if (layers.stream().anyMatch(kind::isInstance)) {
            closeFrom(1);
        } else {
            open(page.get());
        }
    }

    /** Opens a page in place of any others. */
    private void open(Screen page) {
        layers.subList(1, layers.size()).clear();
        openOnTop(page);
    }

    private void openOnTop(Screen page) {
        page.onKey("ESCAPE", this::back);
        layers.add(page);
        arrange();
    }

    private void closeFrom(int layer) {
        layers.subList(layer, layers.size()).clear();
        arrange();
        front().appeared();
    }

    private void arrange() {
        questions.setVisible(false);
        deck.clear();
        for (Screen layer : layers) {
            deck.grow(layer.body());
            layer.body().setVisible(layer == front());
        }
        settle();
    }

    private void settle() {
        validate();
        revalidate();
        repaint();
        front().firstFocus().requestFocusInWindow();
    }

    @Override
    public BackgroundFiles files() {
        return files;
    }

    @Override
    public void back() {
        closeFrom(Math.max(1, layers.size() - 1));
    }

    @Override
    public void showWelcome(Setup setup) {
        party = null;
        show(setup, welcome(setup));
    }

    @Override
    public void showPartySetup(Setup terms, List<String> people, String text, boolean isKnockout) {
        open(new PartySetupScreen(terms, people, text, isKnockout, this));
    }

    @Override
    public void showParty(PartyEvening evening) {
        party = evening;
        show(evening.setup(), () -> new PartyScreen(evening, this, this::open));
    }

    @Override
    public void showMatch(MatchPresenter started) {
        match = started;
        Supplier<Screen> duel = () -> new DuelScreen(started, topBar::isAnimated);
        show(started.sitting().setup(), started.isDuel() ? duel : () -> new PlayScreen(started, topBar::isAnimated));
    }

    @Override
    public void showSalute(MatchPresenter match) {
        Runnable review = () -> files.whenFree(() -> open(new ReviewScreen(match, files, this::back)));
        show(match.sitting().setup(), () -> new SaluteScreen(match, topBar.isAnimated(), review));
    }

    @Override
    public void showEditor(Optional<NamedRules> saved, Optional<NamedRules> opened) {
        open(new EditorScreen(
                saved, opened, sketches, this, made -> layers.get(0).offer(made)));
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
