package sps.core.rules;

import java.util.List;
import sps.core.internal.Words;

/** The tables that have a name. Each is made when asked for, so that a game pays only for its own. */
final class BuiltInRules {
    static final List<String> NAMES = List.of("standard", "lizard-spock", "rps-7", "well");

    /** This and the next are laid out as their own text is, so that the prose reader has no say in them. */
    private static final String LIZARD_SPOCK = """
            shapes: Rock (R), Scissors (S), Lizard (L), Paper (P), Spock (K)
            Rock breaks Scissors
            Rock crushes Lizard
            Scissors decapitate Lizard
            Scissors cut Paper
            Lizard eats Paper
            Lizard poisons Spock
            Paper covers Rock
            Paper disproves Spock
            Spock vaporizes Rock
            Spock smashes Scissors
            """;

    private static final String RPS_7 = """
            shapes: Rock (R), Fire (F), Scissors (S), Sponge (O), Paper (P), Air (A), Water (W)
            Rock smothers Fire
            Rock breaks Scissors
            Rock flattens Sponge
            Fire melts Scissors
            Fire scorches Sponge
            Fire burns Paper
            Scissors shred Sponge
            Scissors cut Paper
            Scissors slice through Air
            Sponge soaks Paper
            Sponge traps Air
            Sponge absorbs Water
            Paper covers Rock
            Paper fans Air
            Paper floats on Water
            Air weathers Rock
            Air blows out Fire
            Air dries up Water
            Water wears down Rock
            Water puts out Fire
            Water rusts Scissors
            """;

    private BuiltInRules() {}

    static Rules named(String name) {
        return switch (Words.fold(name)) {
            case "standard" -> standard().build();
            case "lizard-spock" -> Rules.parse(LIZARD_SPOCK);
            case "rps-7" -> Rules.parse(RPS_7);
            case "well" -> well();
            default -> throw InvalidInputException.unknown("rule table", name, NAMES);
        };
    }

    private static Rules.Builder standard() {
        return Rules.builder()
                .shape("Rock")
                .shape("Paper")
                .shape("Scissors")
                .rule("Rock", "breaks", "Scissors")
                .rule("Paper", "covers", "Rock")
                .rule("Scissors", "cut", "Paper");
    }

    private static Rules well() {
        return standard()
                .shape("Well")
                .rule("Well", "swallows", "Rock")
                .rule("Well", "rusts", "Scissors")
                .rule("Paper", "covers", "Well")
                .build();
    }
}
