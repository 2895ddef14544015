package sps.swing.flow;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.host.Typed;
import sps.core.host.Unfinished;
import sps.core.host.Party;
import sps.core.rules.InvalidInputException;

/** Leads the players of one contest from screen to screen, and back to the welcome. */
public final class Evening {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Host host;
    private final @Nullable Party party;

    /** The names of those who choose by mouse in a duel. */
    private final Set<String> mouseUsers = new HashSet<>();

    /** What the latest player after the first typed as their name. */
    private @Nullable String laterName;
    /** While this is set the host belongs to the background thread, and nothing else may begin. */
    private boolean seating;

    private Evening(Navigator navigator, BackgroundFiles files, Host host, @Nullable Party party) {
        this.party = party;
        this.navigator = navigator;
        this.files = files;
        this.host = host;
    }

    /** Starts the first player's match. */
    public static void begin(Navigator navigator, BackgroundFiles files, Setup setup, Consumer<String> failed) {
        String name = setup.typed(Setup.Part.NAME).orElse("");
        files.seat(
                records -> seated(Host.open(setup, records), name),
                host -> new Evening(navigator, files, host, null).play(),
                failed);
    }

    /** Goes on with a match that was left, as the first of a new evening. */
    public static void resume(Navigator navigator, BackgroundFiles files, Unfinished match, Consumer<String> failed) {
        files.seat(
                records -> Host.resume(match, records),
                host -> new Evening(navigator, files, host, null).play(),
                failed);
    }

    /** Gathers a party, and shows who is first. */
    public static void beginParty(
            Navigator navigator, BackgroundFiles files, Setup setup, List<String> names, Consumer<String> failed) {
        files.seat(
                records -> Party.open(setup, names, records),
                party -> navigator.showParty(new Evening(navigator, files, party.host(), party), party),
                failed);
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
            whenFree(() -> {
                String listed = host.nameFor(name);
                laterName = name;
                seat(() -> host.seat(listed));
            });
            return Optional.empty();
        } catch (InvalidInputException refused) {
            return Optional.of(Wording.problem(Wording.cause(refused)));
        }
    }

    /** Starts another match for the last player. */
    public void rematch() {
        whenFree(() -> seat(() -> host.seat(host.current().name())));
    }

    /** Begins a new evening for the last player, against another opponent. */
    public void takeOn(String spec) {
        whenFree(() -> {
            seating = true;
            Setup setup = host.setup()
                    .with(Setup.Part.OPPONENT, spec)
                    .with(Setup.Part.NAME, host.current().name());
            begin(navigator, files, setup, this::failed);
        });
    }

    /** Starts a party's next match, or after its last a new party of the same people. */
    public void goOn(Party going) {
        whenFree(() -> {
            if (going.toCome().isEmpty()) {
                beginParty(navigator, files, host.setup(), going.names(), navigator::warn);
            } else {
                seat(going::seatNext);
            }
        });
    }

    private void seat(Supplier<Sitting> next) {
        seating = true;
        files.seat(records -> next.get(), seated -> play(), this::failed);
    }

    private void failed(String trouble) {
        seating = false;
        navigator.warn(trouble);
    }

    private void whenFree(Runnable step) {
        if (!seating) {
            step.run();
        }
    }

    void matchEnded(MatchPresenter presenter, Sitting match) {
        navigator.showSalute(presenter);
        files.keep(match, host.setup(), presenter::markKept, navigator::warn);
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

    /** Shows the final table, or a party's table so far. */
    public void showTable() {
        whenFree(() -> party().ifPresentOrElse(
                        going -> navigator.showParty(this, going), () -> navigator.showStandings(this)));
    }

    /** Goes back to the welcome, with the same opponent or friends, and whoever played last. */
    public void goHome() {
        whenFree(() -> {
            List<String> names = party().map(Party::names).orElse(List.of());
            Setup setup = host.setup();
            if (party != null) {
                setup = setup.with(Setup.Part.NAME, names.get(0)).with(Setup.Part.VERSUS, names.get(1));
            } else if (laterName != null) {
                setup = setup.with(
                        Setup.Part.NAME,
                        Typed.trim(laterName).isEmpty() ? "" : host.current().name());
            }
            navigator.showWelcome(setup, names.stream().skip(2).toList());
        });
    }

    /** Returns the party, if this evening is one. */
    public Optional<Party> party() {
        return Optional.ofNullable(party);
    }

    /** Says whether somebody made their last choice by mouse. */
    public boolean usesMouse(String name) {
        return mouseUsers.contains(name);
    }

    /** Notes how somebody chooses, for their next round and their next match. */
    public void setUsesMouse(String name, boolean uses) {
        if (uses) {
            mouseUsers.add(name);
        } else {
            mouseUsers.remove(name);
        }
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
        String sides = party == null
                ? "against " + OpponentWording.title(host.setup())
                : "a party of " + party.names().size();
        return Wording.game(host.setup()) + " · " + sides + seeded;
    }
}
