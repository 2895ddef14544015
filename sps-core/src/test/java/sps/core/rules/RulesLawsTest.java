package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import sps.core.Tables;

class RulesLawsTest {
    private static final List<String> JUNK = List.of(
            "", " ", "\n", "\r", "\0", "\033", "#", ".", ",", "(", ")", "\"", "-", "1.", "shapes:", "\uFEFF", "\uD800",
            "İ", "ß", "\u0301", "😀", "Quit", " beats ", "\u2028");

    @Property(seed = "1")
    void swappingSidesReversesTheOutcome(@ForAll(supplier = Tables.class) Rules rules) {
        for (Shape own : rules.shapes()) {
            assertThat(rules.outcome(own, own)).isEqualTo(Outcome.DRAW);
            assertThat(rules.counters(own)).isNotEmpty();
            for (Shape other : rules.shapes()) {
                Outcome outcome = rules.outcome(own, other);
                assertThat(rules.outcome(other, own)).isEqualTo(outcome.opposite());
                assertThat(outcome == Outcome.LOSS)
                        .isEqualTo(rules.counters(own).contains(other));
            }
        }
    }

    @Property(seed = "2")
    void everyShapeIsFoundByItsNameIdAndKey(@ForAll(supplier = Tables.class) Rules rules) {
        for (Shape shape : rules.shapes()) {
            assertThat(List.of(shape.name(), shape.id(), shape.key().orElseThrow()))
                    .extracting(rules::shape)
                    .containsOnly(shape);
        }
    }

    @Property(seed = "3")
    void aTableWrittenOutAndReadBackIsTheSame(@ForAll(supplier = Tables.class) Rules rules) throws IOException {
        Rules readBack = RuleFile.read(new ByteArrayInputStream(rules.text().getBytes(UTF_8)))
                .rules();
        assertThat(readBack).isEqualTo(rules);
        for (Shape loser : rules.shapes()) {
            assertThat(readBack.counters(loser)).isEqualTo(rules.counters(loser));
        }
    }

    @Tag("slow")
    @Property(seed = "4", tries = 1000)
    void aThousandMangledTextsGiveTablesOrMessages(
            @ForAll(supplier = Tables.class) Rules rules,
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int cuts) {
        mangledTextGivesATableOrAMessage(rules, seed, cuts);
    }

    @Property(seed = "4")
    void mangledTextGivesATableOrAMessage(
            @ForAll(supplier = Tables.class) Rules rules,
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int cuts) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(rules.text());
        for (int i = 0; i < cuts; i++) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), JUNK.get(random.nextInt(JUNK.size())));
        }
        Rules mangled;
        try {
            mangled = Rules.parse(text.toString());
        } catch (InvalidInputException e) {
            assertFitToShow(e);
            return;
        }
        assertThat(Rules.parse(mangled.text())).isEqualTo(mangled);
    }

    @Property(seed = "5", tries = 500)
    void anyBytesGiveATableOrAMessage(@ForAll byte[] bytes) throws IOException {
        try {
            assertThat(Rules.read(new ByteArrayInputStream(bytes)).shapes()).hasSizeBetween(3, 101);
        } catch (InvalidInputException e) {
            assertFitToShow(e);
        }
    }

    private static void assertFitToShow(InvalidInputException e) {
        assertThat(e.getMessage())
                .containsPattern(
                        "^Line \\d+: |^No rule decides|unbeatable|at least 3|two ways|UTF-8|another shape's name")
                .doesNotContainPattern("\\p{Cc}")
                .hasSizeLessThan(1200);
    }
}
