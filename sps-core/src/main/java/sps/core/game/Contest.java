package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import sps.core.game.ranking.Standings;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;
import sps.core.internal.Padding;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.rules.InvalidInputException;

/**
 * Any number of players, taking a match each in turn against one opponent. Its source carries on from player to
 * player, so nobody can replay the sequence that the last one saw. For one thread at a time.
 */
public final class Contest {
    private static final int LONGEST_NAME = 40;

    private record Player(String name, Match match) {}

    private final Game game;
    private final ChoiceSource opponent;
    private final List<Player> players = new ArrayList<>();

    private Contest(Game game, ChoiceSource opponent) {
        this.game = requireNonNull(game, "game");
        this.opponent = requireNonNull(opponent, "opponent");
    }

    /**
     * Opens a contest.
     *
     * @param game what everybody plays
     * @param opponent whom everybody plays
     * @return a contest without players
     */
    public static Contest of(Game game, ChoiceSource opponent) {
        return new Contest(game, opponent);
    }

    /**
     * Checks a player's name without starting anything.
     *
     * @param name what the player typed
     * @return the name, trimmed; empty if nothing in it can be seen
     * @throws InvalidInputException if it is over 40 characters long or holds a control character
     */
    public static String checkName(String name) {
        String trimmed = Padding.trim(name);
        int length = trimmed.codePointCount(0, trimmed.length());
        if (length > LONGEST_NAME) {
            throw new InvalidInputException(
                    "That name is too long: it has " + length + " characters, and the limit is " + LONGEST_NAME + ".");
        }
        if (ControlCharacters.occurIn(trimmed)) {
            throw new InvalidInputException("A name cannot hold a control character, as '" + trimmed + "' does.");
        }
        return Names.isInvisible(trimmed) ? "" : trimmed;
    }

    /**
     * Says what the next player would be called.
     *
     * @param name what the player typed
     * @return the name, trimmed; for a blank one, {@code Player 1}, {@code Player 2} and so on, by position
     * @throws InvalidInputException if {@link #checkName} refuses it
     */
    public String nameFor(String name) {
        String checked = checkName(name);
        return checked.isEmpty() ? "Player " + (players.size() + 1) : checked;
    }

    /**
     * Starts the next player's match.
     *
     * @param name what the player typed; they are listed under {@link #nameFor}
     * @return the match
     * @throws InvalidInputException if {@link #checkName} refuses the name
     * @throws IllegalStateException if the last player's match is still running
     */
    public Match start(String name) {
        String listed = nameFor(name);
        if (!players.isEmpty()) {
            Player last = players.get(players.size() - 1);
            if (!last.match().isOver()) {
                throw new IllegalStateException(last.name() + "'s match is still running; finish or quit it first");
            }
        }
        Match match = Match.start(game.rules(), game.scoring(), opponent);
        players.add(new Player(listed, match));
        return match;
    }

    /**
     * Ranks everybody so far.
     *
     * @return an unmodifiable list: finished matches {@linkplain Score#bestFirst() best first}, then unfinished ones;
     *     players who are level stay in the order of play
     */
    public List<Standing> standings() {
        return Standings.of(players.stream()
                .map(player -> new Standings.Played(
                        player.name(), player.match().score(), player.match().result()))
                .toList());
    }
}
