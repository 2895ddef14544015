package sps.swing.flow;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Typed;
import sps.core.host.Unfinished;
import sps.core.rules.InvalidInputException;

/** An evening on which one player after another meets the same opponent. */
public final class HostedEvening extends Evening {
    private final Host host;

    /** What the latest player after the first typed as their name. */
    private @Nullable String laterName;

    private HostedEvening(Navigator navigator, BackgroundFiles files, Host host) {
        super(navigator, files);
        this.host = host;
    }

    /** Starts the first player's match. */
    public static void begin(Navigator navigator, BackgroundFiles files, Setup setup, Consumer<String> failed) {
        files.withRecords(
                records -> {
                    Host host = Host.open(setup, records);
                    host.seat(setup.typed(Setup.Part.NAME).orElse(""));
                    return host;
                },
                host -> enter(navigator, files, host),
                failed);
    }

    /** Goes on with a match that was left, as the first of a new evening. */
    public static void resume(Navigator navigator, BackgroundFiles files, Unfinished match, Consumer<String> failed) {
        files.withRecords(records -> Host.resume(match, records), host -> enter(navigator, files, host), failed);
    }

    private static void enter(Navigator navigator, BackgroundFiles files, Host host) {
        new HostedEvening(navigator, files, host).play(host.current());
    }

    /** Starts a further player's match, unless there is a problem with the name to return. */
    public Optional<String> admit(String name) {
        try {
            whenFree(() -> {
                String listed = host.nameFor(name);
                laterName = name;
                inBackground(() -> host.seat(listed), this::play);
            });
            return Optional.empty();
        } catch (InvalidInputException refused) {
            return Optional.of(Wording.problem(Wording.cause(refused)));
        }
    }

    /** Starts another match for the last player. */
    public void rematch() {
        inBackground(() -> host.seat(host.current().name()), this::play);
    }

    /** Begins a new evening for the last player, against another opponent. */
    public void takeOn(Opponent next) {
        inBackground(() -> host.takeOn(next), other -> enter(navigator, files, other));
    }

    /** Asks for the next player's name. */
    public void anotherPlayer() {
        whenFree(() -> navigator.showNextPlayer(this));
    }

    @Override
    public void showTable() {
        whenFree(() -> navigator.showStandings(this));
    }

    @Override
    public void goHome() {
        whenFree(() -> navigator.showWelcome(
                laterName == null
                        ? setup()
                        : setup().with(
                                        Setup.Part.NAME,
                                        Typed.trim(laterName).isEmpty()
                                                ? ""
                                                : host.current().name())));
    }

    /** Returns the host, to be read. Players are seated through this class. */
    public Host host() {
        return host;
    }

    @Override
    public Setup setup() {
        return host.setup();
    }

    /** It ends with the seed that would play the evening again. */
    @Override
    public String terms() {
        return Wording.game(setup()) + " · against " + OpponentWording.title(setup())
                + host.seed().map(seed -> " · seed " + seed).orElse("");
    }
}
