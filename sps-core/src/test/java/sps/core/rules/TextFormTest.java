package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of its two forms a table's text takes. Every answer is that of 1.1.0, and stored digests depend on it. */
class TextFormTest {
    private static boolean isExact(String one, String verb, String two, String three, String lastVerb) {
        Rules ring = Rules.builder()
                .rule(one, verb, two)
                .rule(two, "beats", three)
                .rule(three, lastVerb, one)
                .build();
        assertThat(Rules.parse(ring.text())).isEqualTo(ring);
        return ring.text().startsWith("sps-rules 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<",
                "←",
                "↔",
                "=",
                "≈",
                "<>",
                "< than",
                "1",
                "0",
                "*x*",
                "vs",
                "versus",
                "never",
                "bows to",
                "is weak against",
                "is level with",
                "never ties with",
                "does not beat",
                "is crushed in",
                "crushed by",
                "is outwitted by",
                "is taken by",
                "is stung by",
                "is undone by",
                "vs b gives",
                "b, then"
            })
    void aVerbThatCouldMisleadTakesTheExactForm(String verb) {
        assertThat(isExact("A", verb, "B", "C", "beats")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=>",
                "→",
                "→ =",
                "< than >",
                "< than →",
                "goes to",
                "is weak",
                "never bows to",
                "does not like",
                "crushed in",
                "is standing by",
                "is unharmed by",
                "envied by",
                "has been by",
                "a",
                "b",
                "c",
                "c, and then",
                "a, b, then",
                "gives c to"
            })
    void anyOtherStaysASentence(String verb) {
        assertThat(isExact("A", verb, "B", "C", "beats")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            1 Up | 2 Up  | 3 Up    | true
            Ant  | 1 Up  | 2 Up    | true
            1 Up | 3 Up  | 2 Up    | false
            1 Up | 2 Up  | Level 1 | false
            "Ant | Bee"  | Cat     | true
            “Ant | Bee”  | Cat     | true
            "Ant | Bee   | Cat     | false
            Ant  | Bee"  | Cat     | false
            Ant  | _Bee_ | Cat     | true
            Ant  | Bee   | `Cat`   | true
            """)
    void namesThatLookLikeAListOrMarkupTakeItToo(String one, String two, String three, boolean exact) {
        assertThat(isExact(one, "beats", two, three, "beats")).isEqualTo(exact);
    }

    @ParameterizedTest
    @CsvSource({"'takes dry grass, then', true", "'takes dry, then', false"})
    void soDoesAThirdShapeThatEndsAClauseOfTheVerb(String verb, boolean exact) {
        assertThat(isExact("Ant", verb, "Bee", "Dry Grass", "rolls bee over")).isEqualTo(exact);
    }
}
