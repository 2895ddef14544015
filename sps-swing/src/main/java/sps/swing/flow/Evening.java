package sps.swing.flow;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.play.Match;
import sps.core.records.HallOfFame;
import sps.core.rules.InvalidInputException;

/** Leads the players of one contest from screen to screen, and back to the welcome. */
public final class Evening {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Setup setup;
    private final Game game;
    private final OptionalLong seed;
    private final Contest contest;

    private Evening(Navigator navigator, BackgroundFiles files, Setup setup) {
        this.navigator = navigator;
        this.files = files;
        this.setup = setup;
        this.game = setup.game();
        this.seed = setup.pickSeed();
        this.contest = Contest.of(game, setup.source(seed));
    }

    /** Starts the first player's match, unless there are problems to return. */
    public static Map<Setup.Field, String> begin(Navigator navigator, BackgroundFiles files, Setup setup) {
        Map<Setup.Field, String> problems = setup.problems();
        if (problems.isEmpty()) {
            new Evening(navigator, files, setup).seat(setup.name());
        }
        return problems;
    }

    /** Starts a further player's match, unless there is a problem with the name to return. */
    public Optional<String> admit(String name) {
        try {
            Contest.checkName(name);
        } catch (InvalidInputException refused) {
            return Optional.of(Wording.problem(refused));
        }
        seat(name);
        return Optional.empty();
    }

    private void seat(String typed) {
        String name = contest.nameFor(typed);
        Match match = contest.start(typed);
        navigator.showMatch(new MatchPresenter(this, name, match, setup.prove()));
    }

    void matchEnded(MatchPresenter presenter, Match match) {
        if (setup.save() && HallOfFame.keeps(game, match)) {
            files.save(presenter.name(), match.score(), setup.category(), navigator::warn);
        }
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
        navigator.showWelcome(setup);
    }

    /** Returns what is being played. */
    public Game game() {
        return game;
    }

    /** Says what the next player is called without a name. */
    public String nameIfBlank() {
        return contest.nameFor("");
    }

    /** Ranks everybody so far. */
    public List<Standing> standings() {
        return contest.standings();
    }

    /** Says what is being played, with the seed that would play it again. */
    public String terms() {
        String typed = setup.seed().strip();
        String seeded = seed.isEmpty() ? "" : " · seed " + (typed.isEmpty() ? seed.getAsLong() : typed);
        return Wording.capital(game.id()) + " · against " + Wording.brief(setup.opponent()) + seeded;
    }
}
