package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;

/** Rule files in one line each, where " / " stands for a line break. */
final class RuleLines {
    static final String FOX = "Fox fools Mayor / Mayor fines Hunter / Hunter traps Fox";

    /** It lacks the rule between Well and Scissors. */
    static final String WELL = "Rock breaks Scissors / Scissors cut Paper / Paper covers Rock"
            + " / Paper covers Well / Well swallows Rock / ";

    private RuleLines() {}

    static Rules parse(String file) {
        return Rules.parse(file.replace(" / ", "\n"));
    }

    static List<String> rulesOf(String file) {
        return parse(file).text().lines().skip(1).toList();
    }

    static Outcome outcome(String file, String own, String other) {
        Rules rules = parse(file);
        return rules.outcome(rules.shape(own), rules.shape(other));
    }

    static String ringWith(String rule) {
        return String.join(
                " / ",
                rule.formatted("Fox", "Mayor"),
                rule.formatted("Mayor", "Hunter"),
                rule.formatted("Hunter", "Fox"));
    }

    static void assertRefused(String file, String... parts) {
        assertThatThrownBy(() -> parse(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(parts);
    }
}
