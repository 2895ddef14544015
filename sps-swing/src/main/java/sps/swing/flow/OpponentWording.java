package sps.swing.flow;

import sps.core.game.Opponent;
import sps.core.host.Setup;

/** The opponents in a player's words. */
public final class OpponentWording {
    private OpponentWording() {}

    /** Names a computer opponent, also one that the hall of fame knows and this release does not. */
    public static String title(String spec) {
        return Wording.capital(Wording.brief(Opponent.titleOf(spec)));
    }

    /** Names whoever is on the other side. A script is not spelled out, as that would show its moves. */
    public static String title(Setup setup) {
        return setup.isDuel()
                ? setup.opponentName().label()
                : Wording.capital(setup.opponent().title());
    }

    /** Says in a few words what a built-in opponent does. */
    public static String about(String spec) {
        return switch (spec) {
            case "uniform" -> "Pure chance, and nothing else.";
            case "markov" -> "Expects you to do what you did before.";
            case "champion" -> "Learns your habits, for one match.";
            case "rival" -> "The real opponent: it remembers you.";
            default -> Opponent.parse(spec).description();
        };
    }

    /** Invites a player, without promising that chance can be outguessed. */
    public static String challenge(Setup setup) {
        if (setup.isDuel()) {
            return "Can you outguess each other?";
        }
        return setup.opponent().kind() != Opponent.Kind.PLAIN
                ? "Can you outguess the computer?"
                : "Are you feeling lucky?";
    }

    /** Tells a further player what they are up against. */
    public static String forTheNextPlayer(Setup setup) {
        if (setup.isDuel()) {
            return title(setup) + " stays on, and takes the next challenger.";
        }
        return setup.opponent().kind() == Opponent.Kind.LEARNING
                ? "The " + title(setup) + " starts every match afresh: it remembers nobody."
                : title(setup) + ". " + setup.opponent().description();
    }
}
