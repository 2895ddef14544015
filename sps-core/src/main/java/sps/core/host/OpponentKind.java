package sps.core.host;

import sps.core.game.Opponent;
import sps.core.internal.OpponentTitles;

/** How a computer opponent comes by its choices, which decides what a player may be promised about it. */
public enum OpponentKind {
    /** Its next shape is a matter of luck, or of a rule that a player is left to find. */
    PLAIN,
    /** It plays a list, which its spec gives away. */
    SCRIPTED,
    /** It learns from the match in hand, and from no other. */
    LEARNING,
    /** It also learns from a player's earlier matches. */
    REMEMBERING;

    /** Takes a set-up whose opponent is the computer. */
    public static OpponentKind of(Setup setup) {
        return switch (family(setup.opponent())) {
            case "script" -> SCRIPTED;
            case "frequency", "markov", "champion" -> LEARNING;
            default -> setup.remembersPlayers() ? REMEMBERING : PLAIN;
        };
    }

    /** Returns a spec without its shapes or weights, which would show the computer's moves. */
    public static String family(Opponent opponent) {
        return opponent.spec().replaceFirst(":.*", "");
    }

    /** Returns what a player calls an opponent, which {@link Opponent#parse} takes too. */
    public static String title(String spec) {
        return OpponentTitles.of(spec);
    }

    /** Says whether a player may be invited to outguess it. */
    public boolean isGuessable() {
        return this != PLAIN;
    }
}
