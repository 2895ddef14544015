package sps.swing.flow;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.host.Host;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.rules.InvalidInputException;

/** Leads the players of one contest from screen to screen, and back to the welcome. */
public final class Evening {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Host host;

    private Evening(Navigator navigator, BackgroundFiles files, Host host) {
        this.navigator = navigator;
        this.files = files;
        this.host = host;
    }

    /** Starts the first player's match, unless there are problems to return. */
    public static Map<Setup.Part, String> begin(Navigator navigator, BackgroundFiles files, Setup setup) {
        Map<Setup.Part, String> problems = setup.problems();
        if (problems.isEmpty()) {
            new Evening(navigator, files, Host.open(setup, files.records()))
                    .seat(setup.typed(Setup.Part.NAME).orElse(""));
        }
        return problems;
    }

    /** Starts a further player's match, unless there is a problem with the name to return. */
    public Optional<String> admit(String name) {
        try {
            host.nameFor(name);
        } catch (InvalidInputException refused) {
            return Optional.of(Wording.problem(Wording.cause(refused)));
        }
        seat(name);
        return Optional.empty();
    }

    private void seat(String typed) {
        navigator.showMatch(new MatchPresenter(this, host.seat(typed)));
    }

    void matchEnded(MatchPresenter presenter, Sitting match) {
        files.keep(match, navigator::warn);
        navigator.showSalute(presenter);
    }

    /** Asks for the next player's name. */
    public void anotherPlayer() {
        navigator.showNextPlayer(this);
    }

    /** Shows the final table. */
    public void noMorePlayers() {
        navigator.showStandings(this);
    }

    /** Goes back to the welcome, with its form as it was. */
    public void newGame() {
        navigator.showWelcome(host.setup());
    }

    /** Returns what is being played. */
    public Game game() {
        return host.setup().game();
    }

    /** Says what the next player is called without a name. */
    public String nameIfBlank() {
        return host.nameFor("");
    }

    /** Ranks everybody so far. */
    public List<Standing> standings() {
        return host.standings();
    }

    /** Says what is being played, with the seed that would play it again. */
    public String terms() {
        String seeded = host.seed().map(seed -> " · seed " + seed).orElse("");
        return Wording.capital(game().id()) + " · against "
                + Wording.brief(host.setup().opponent().spec()) + seeded;
    }
}
