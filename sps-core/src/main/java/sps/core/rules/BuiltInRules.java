package sps.core.rules;

import java.util.List;
import sps.core.internal.Words;

/** The tables that have a name. Each is made when asked for, so that a game pays only for its own. */
final class BuiltInRules {
    static final List<String> NAMES = List.of("standard", "lizard-spock", "rps-7", "well");

    private BuiltInRules() {}

    static Rules named(String name) {
        return switch (Words.fold(name)) {
            case "standard" -> standard().build();
            case "lizard-spock" -> lizardSpock();
            case "rps-7" -> rps7();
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

    private static Rules lizardSpock() {
        return Rules.parse("""
                shapes: Rock, Scissors, Lizard, Paper, Spock (K)
                Rock breaks Scissors
                Rock crushes Lizard
                Scissors decapitate Lizard
                Scissors cut Paper
                Lizard eats Paper
                Lizard poisons Spock
                Paper disproves Spock
                Paper covers Rock
                Spock vaporizes Rock
                Spock smashes Scissors
                """);
    }

    private static Rules rps7() {
        return Rules.parse("""
                shapes: Rock, Fire, Scissors, Sponge (O), Paper, Air, Water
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
                Paper fans Air
                Paper floats on Water
                Paper covers Rock
                Air dries up Water
                Air weathers Rock
                Air blows out Fire
                Water wears down Rock
                Water puts out Fire
                Water rusts Scissors
                """);
    }
}
