package sps.cli.terminal;

import java.util.Optional;
import sps.core.game.Opponent;
import sps.core.host.Party;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Score;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.wording.PartyWording;
import sps.wording.Phrases;
import sps.wording.RivalWording;
import sps.wording.SaluteWording;

/** Phrases that more than one screen uses. */
public final class Wording {
    private Wording() {}

    /** Names a shape with its key: "Stone (S)". */
    public static String withKey(Shape shape) {
        return shape.name() + shape.key().map(key -> " (" + key + ")").orElse("");
    }

    /** Names the computer's strategy: by its spec, or somebody's own by its label. */
    public static String opponent(Setup setup) {
        Opponent opponent = setup.opponent();
        return opponent.kind() == Opponent.Kind.OWN ? opponent.title() : opponent.spec();
    }

    /** Counts wins, losses and ties. */
    public static String statistics(Score score) {
        return "Wins: " + score.wins() + ", Losses: " + score.losses() + ", Ties: " + score.draws();
    }

    /** Returns the colour of a result. */
    public static Ink ink(Outcome outcome) {
        return switch (outcome) {
            case WIN -> Ink.BOLD_GREEN;
            case DRAW -> Ink.BOLD_YELLOW;
            case LOSS -> Ink.BOLD_RED;
        };
    }

    /** Says how a resumed match stands. */
    public static String welcomeBack(Sitting match) {
        return "Welcome back, " + match.name() + "! After "
                + Phrases.count(match.score().rounds(), "round") + " it is " + SaluteWording.points(match.score())
                + " against " + match.opponent().inSentence() + ".";
    }

    /** Says how to come back to a match that was left, if there is a way. */
    public static Optional<String> wayBack(Sitting match) {
        return Optional.of("To go on with it, run: sps resume" + asArgument(match.name()))
                .filter(way -> match.canBeResumed());
    }

    /** Says how to come back to a party that was put aside, if there is a way. */
    public static Optional<String> wayBack(Party party) {
        return Optional.of("To go on with the " + PartyWording.kind(party.isKnockout()) + ", run: sps resume"
                        + asArgument(party.names().get(0)))
                .filter(way -> party.canBeResumed());
    }

    /** Tells somebody who is new to the rival that it remembers them, and how to be forgotten. */
    public static Optional<String> memory(Sitting match) {
        return RivalWording.notice(match, () -> howToBeForgotten(match.name()));
    }

    /** Gives the command that removes a person. */
    public static String howToBeForgotten(String person) {
        String name = asArgument(person);
        return "To be forgotten: sps players" + (name.isEmpty() ? " NAME" : name) + " --forget";
    }

    /** Gives a name as every shell takes it, with a space before it; nothing if a shell might read more into it. */
    private static String asArgument(String name) {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .'_-]*")) {
            return "";
        }
        return name.contains(" ") || name.contains("'") ? " \"" + name + "\"" : " " + name;
    }
}
