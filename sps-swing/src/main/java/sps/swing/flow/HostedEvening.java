package sps.swing.flow;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Typed;

/** An evening on which one player after another meets the same opponent. */
public final class HostedEvening extends Evening {
    private final Host host;

    /** What the latest player after the first typed as their name. */
    private @Nullable String laterName;

    private HostedEvening(Navigator navigator, Host host) {
        super(navigator);
        this.host = host;
    }

    /** Starts the first player's match. */
    public static void begin(Navigator navigator, Setup setup) {
        enter(navigator, records -> {
            Host host = Host.open(setup, records);
            host.seat(setup.typed(Setup.Part.NAME).orElse(""));
            return host;
        });
    }

    /** Opens or resumes an evening in the background, and shows the match of whoever has been seated. */
    public static void enter(Navigator navigator, Errand<Host> seating) {
        Consumer<Host> play = host -> new HostedEvening(navigator, host).play(host.current());
        navigator.files().sendAlone(seating, play, navigator::warn);
    }

    /** Starts a further player's match. It throws if the name cannot be used. */
    public void admit(String name) {
        files.whenFree(() -> {
            seat(host.nameFor(name));
            laterName = name;
        });
    }

    /** Starts another match for the last player. */
    public void rematch() {
        files.whenFree(() -> seat(host.current().name()));
    }

    private void seat(String name) {
        files.sendAlone(records -> host.seat(name), this::play, navigator::warn);
    }

    /** Begins a new evening for the last player, against another opponent. */
    public void takeOn(Opponent next) {
        enter(navigator, records -> host.takeOn(next));
    }

    /** Asks for the next player's name. */
    public void anotherPlayer() {
        files.whenFree(() -> navigator.showNextPlayer(this));
    }

    @Override
    public void showTable() {
        files.whenFree(() -> navigator.showStandings(this));
    }

    @Override
    public void goHome() {
        files.whenFree(() -> {
            String name = laterName == null || Typed.trim(laterName).isEmpty()
                    ? ""
                    : host.current().name();
            navigator.showWelcome(laterName == null ? setup() : setup().with(Setup.Part.NAME, name));
        });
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
