package sps.swing.flow;

import java.util.Optional;
import java.util.function.Consumer;
import sps.core.game.Game;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Unfinished;
import sps.core.rules.InvalidInputException;

/** Leads the players of one contest from screen to screen, and back to the welcome. */
public final class Evening {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Host host;
    /** While this is set the host belongs to the background thread, and nothing else may begin. */
    private boolean seating;

    private Evening(Navigator navigator, BackgroundFiles files, Host host) {
        this.navigator = navigator;
        this.files = files;
        this.host = host;
    }

    /** Starts the first player's match. */
    public static void begin(Navigator navigator, BackgroundFiles files, Setup setup, Consumer<String> failed) {
        String name = setup.typed(Setup.Part.NAME).orElse("");
        files.seat(
                records -> seated(Host.open(setup, records), name),
                host -> new Evening(navigator, files, host).play(),
                failed);
    }

    /** Goes on with a match that was left, as the first of a new evening. */
    public static void resume(Navigator navigator, BackgroundFiles files, Unfinished match, Consumer<String> failed) {
        files.seat(records -> Host.resume(match, records), host -> new Evening(navigator, files, host).play(), failed);
    }

    private static Host seated(Host host, String name) {
        host.seat(name);
        return host;
    }

    private void play() {
        seating = false;
        navigator.showMatch(new MatchPresenter(this, host.current()));
    }

    /** Starts a further player's match, unless there is a problem with the name to return. */
    public Optional<String> admit(String name) {
        try {
            whenFree(() -> seat(host.nameFor(name)));
            return Optional.empty();
        } catch (InvalidInputException refused) {
            return Optional.of(Wording.problem(Wording.cause(refused)));
        }
    }

    /** Starts another match for the last player. */
    public void rematch() {
        whenFree(() -> seat(host.current().name()));
    }

    private void seat(String name) {
        seating = true;
        files.seat(records -> seated(host, name), same -> play(), trouble -> {
            seating = false;
            navigator.warn(trouble);
        });
    }

    private void whenFree(Runnable step) {
        if (!seating) {
            step.run();
        }
    }

    void matchEnded(MatchPresenter presenter, Sitting match) {
        navigator.showSalute(presenter);
        files.keep(match, presenter::markKept, navigator::warn);
    }

    /** With the window gone, trouble can only be told where it was started. */
    void keepAtExit(Sitting match) {
        files.afterAll(() -> match.keep().forEach(trouble -> System.err.println("sps gui: " + trouble)));
    }

    /** Shows how a match was played. */
    public void review(MatchPresenter match) {
        whenFree(() -> navigator.showReview(match));
    }

    /** Asks for the next player's name. */
    public void anotherPlayer() {
        whenFree(() -> navigator.showNextPlayer(this));
    }

    /** Shows the final table. */
    public void noMorePlayers() {
        whenFree(() -> navigator.showStandings(this));
    }

    /** Goes back to the welcome, with its form as it was. */
    public void newGame() {
        whenFree(() -> navigator.showWelcome(host.setup()));
    }

    /** Returns the host, to be read. Players are seated through this class. */
    public Host host() {
        return host;
    }

    /** Returns what is being played. */
    public Game game() {
        return host.setup().game();
    }

    /** Says what is being played, with the seed that would play it again. */
    public String terms() {
        String seeded = host.seed().map(seed -> " · seed " + seed).orElse("");
        return Wording.capital(game().id()) + " · against " + OpponentWording.title(host.setup()) + seeded;
    }
}
