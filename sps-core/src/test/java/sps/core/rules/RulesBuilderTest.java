package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.Tables;

class RulesBuilderTest {
    private static void assertRefused(ThrowingCallable step, String cause) {
        assertThatThrownBy(step).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }

    private static Rules.Builder ringOf(Rules.Builder builder, String a, String b, String c) {
        return builder.rule(a, "beats", b).rule(b, "beats", c).rule(c, "beats", a);
    }

    private static List<String> keysOf(String... names) {
        return Tables.table(List.of(names), 0).shapes().stream()
                .map(shape -> shape.key().orElse("none"))
                .toList();
    }

    @Test
    void initialsComeFirstThenOtherLettersThenTheAlphabet() {
        assertThat(keysOf("Sun", "Sea", "Eel")).containsExactly("S", "A", "E");
        assertThat(keysOf("Gun", "Hat", "Queen")).containsExactly("U", "A", "E");
        assertThat(keysOf("山", "Ant", "Огонь")).containsExactly("B", "A", "О");
    }

    @Test
    void aKeyIsNeverAnotherShapesName() {
        assertThat(keysOf("Axe", "A", "Bow")).containsExactly("X", "A", "B");
        assertRefused(
                () -> ringOf(Rules.builder().shape("Axe", "b").shape("B").shape("C"), "Axe", "B", "C")
                        .build(),
                "The key B of Axe is another shape's name.");
    }

    @Test
    void aChosenKeyOutranksAnInitial() {
        Rules rules = ringOf(Rules.builder().shape("Sun").shape("Moon", "s").shape("Dust", "7"), "sun", "moon", "dust")
                .build();
        assertThat(rules.text()).startsWith("shapes: Sun (U), Moon (S), Dust (7)\n");
    }

    @Test
    void caseIsEvenedOut() {
        Rules rules = Rules.builder()
                .rule("dry  GRASS", "Soaks UP", "u.f.o.")
                .rule("U.F.O", "beats", "jack-in-a-box")
                .rule("Jack in a Box", "beats", "dry-grass")
                .build();
        assertThat(rules.shapes()).extracting(Shape::name).containsExactly("Dry Grass", "U.F.O", "Jack-In-A-Box");
        assertThat(rules.verb(rules.shape("dry grass"), rules.shape("u.f.o"))).isEqualTo("soaks up");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `      | A name is missing
            quit     | Quit is reserved
            HELP     | Help is reserved
            g        | G is reserved
            a,b      | cannot hold ','
            (a       | cannot hold '('
            a:b      | cannot hold ':'
            - Rock   | looks like a list item
            1. Rock  | looks like a list item
            No #1    | starts with '#'
            #1       | starts with '#'
            """)
    void anUnfitNameIsRefused(String name, String cause) {
        assertRefused(() -> Rules.builder().shape(name), cause);
    }

    @Test
    void namesAndVerbsHaveLimits() {
        assertThat(keysOf("a".repeat(40), "b", "c")).hasSize(3);
        assertRefused(() -> Rules.builder().shape("a".repeat(41)), "longer than 40");
        assertRefused(() -> Rules.builder().shape("a\033b"), "'A\\u001Bb' holds a control character");
        assertRefused(() -> Rules.builder().rule("A", "v".repeat(81), "B"), "longer than 80");
        assertRefused(() -> Rules.builder().rule("A", " ", "B"), "A verb is missing");
    }

    @Test
    void anUnfitKeyIsRefused() {
        assertRefused(() -> Rules.builder().shape("Rock", "RR"), "one letter or digit");
        assertRefused(() -> Rules.builder().shape("Rock", "?"), "one letter or digit");
        assertRefused(() -> Rules.builder().shape("Rock", "q"), "The key Q is reserved");
        assertRefused(() -> Rules.builder().shape("Rock", "R").shape("Ruler", "r"), "Ruler cannot have the key R");
    }

    @Test
    void aShapeIsListedOnce() {
        assertRefused(() -> Rules.builder().shape("Dry Grass").shape("dry-grass"), "Dry-Grass is listed twice");
    }

    @Test
    void aPairIsDecidedOnce() {
        Rules.Builder builder = ringOf(Rules.builder(), "A", "B", "C");
        Rules before = builder.build();
        assertRefused(() -> builder.rule("B", "beats", "A"), "'B beats A' decides a pair that 'A beats B'");
        assertRefused(() -> builder.rule("A", "eats", "B"), "already decided");
        assertRefused(() -> builder.rule("D", "beats", "d"), "D cannot beat itself");
        assertThat(builder.rule("a", "BEATS", "b").build()).isEqualTo(before);
    }

    @Test
    void tiesMakeFourShapesFair() {
        Rules.Builder builder = Rules.builder()
                .rule("A", "beats", "B")
                .rule("B", "beats", "C")
                .rule("C", "beats", "D")
                .rule("D", "beats", "A")
                .tie("C", "A")
                .tie("B", "D")
                .tie("d", "b");
        Rules rules = builder.build();
        assertThat(rules.isBalanced()).isTrue();
        assertThat(rules.outcome(rules.shape("a"), rules.shape("c"))).isEqualTo(Outcome.DRAW);
        assertThat(rules.text()).contains("A beats B\nA ties with C\nB beats C\nB ties with D\n");
        assertThatThrownBy(() -> rules.verb(rules.shape("a"), rules.shape("c"))).hasMessage("A does not beat C");
        assertRefused(() -> builder.tie("B", "A"), "'A ties with B' decides a pair that 'A beats B'");
        assertRefused(() -> builder.rule("C", "ties with", "A"), "already decided");
        assertRefused(() -> builder.tie("A", "a"), "A always ties with itself");
    }

    @Test
    void aShapeThatOnlyWinsAndTiesIsUnbeatable() {
        Rules.Builder three = Rules.builder().rule("A", "beats", "B").rule("B", "beats", "C");
        assertRefused(three.tie("A", "C")::build, "A is unbeatable");
    }

    @Test
    void onceShapesAreListedARuleCannotInventOne() {
        assertRefused(
                () -> Rules.builder().shape("Rock").shape("Paper").rule("Papr", "covers", "Rock"),
                "Did you mean Paper?");
    }

    @Test
    void theWholeTableIsChecked() {
        assertRefused(() -> Rules.builder().rule("A", "beats", "B").build(), "at least 3 shapes, and this has 2");
        assertRefused(
                () -> Rules.builder()
                        .rule("A", "beats", "B")
                        .rule("B", "beats", "C")
                        .rule("A", "beats", "C")
                        .build(),
                "A is unbeatable");
        assertThatThrownBy(() -> Rules.builder()
                        .shape("A")
                        .shape("B")
                        .shape("C")
                        .rule("A", "beats", "B")
                        .build())
                .hasMessage("No rule decides A against C, B against C.");
    }

    @Test
    void theHundredAndSecondShapeIsRefused() {
        Rules.Builder listed = Rules.builder();
        IntStream.range(0, 101).forEach(i -> listed.shape("S" + i));
        assertRefused(() -> listed.shape("Extra"), "Extra is one shape too many");
        Rules.Builder mentioned = Rules.builder();
        IntStream.range(1, 100).forEach(i -> mentioned.rule("S0", "beats", "S" + i));
        assertRefused(() -> mentioned.rule("Last", "beats", "Extra"), "at most 101.");
    }

    @Test
    void aTableThatCouldNotBeReadBackIsRefused() {
        Rules.Builder builder = Rules.builder()
                .rule("Fire", "burns dry", "Grass")
                .rule("Grass", "outlives", "Dry Grass")
                .rule("Dry Grass", "smothers", "Fire");
        assertRefused(builder::build, "'Fire burns dry Grass' reads two ways");
        Rules.Builder wordy = Rules.builder();
        Tables.ring(101)
                .lines()
                .map(line -> line.split(" "))
                .forEach(words -> wordy.rule(words[0], "山".repeat(80), words[2]));
        assertRefused(wordy::build, "1 MiB");
    }

    @Test
    void aRuleRepeatedInAnotherSpellingIsTheSameRule() {
        Rules.Builder builder = ringOf(Rules.builder(), "Dry Grass", "B", "C");
        assertThat(builder.rule("dry-grass", "beats", "B").build().shapes()).hasSize(3);
    }
}
