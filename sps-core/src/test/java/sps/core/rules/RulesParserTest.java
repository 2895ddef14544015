package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Tables;

class RulesParserTest {
    private static final String ELEMENTS = """
            # A comment.
            shapes: Fire (F), Água (W), Dry Grass (D)
            Água puts out Fire
            Fire burns Dry Grass
            Dry Grass soaks up Água
            """;
    private static final String PLAIN = "Water puts out Fire\nFire burns Grass\nGrass drinks Water\n";

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> Rules.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theShapesLineFixesOrderKeysAndLongNames() {
        assertThat(Rules.parse(ELEMENTS).text())
                .isEqualTo("shapes: Fire (F), Água (W), Dry Grass (D)\n"
                        + "Fire burns Dry Grass\nÁgua puts out Fire\nDry Grass soaks up Água\n");
    }

    @Test
    void withoutItShapesComeInOrderOfFirstMention() {
        assertThat(Rules.parse(PLAIN).shapes()).extracting(Shape::name).containsExactly("Water", "Fire", "Grass");
    }

    @Test
    void theShapesLineMayStandAnywhereAndBeTypedLoosely() {
        String sentences = ELEMENTS.substring(ELEMENTS.indexOf("Água puts"));
        assertThat(Rules.parse(sentences + "SHAPES : fire( f ) ;água(w),dry grass."))
                .isEqualTo(Rules.parse(ELEMENTS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- %s",
                "-%s",
                "* %s",
                "+ %s",
                "> %s",
                "• %s",
                "•%s",
                "1. %s",
                "12) %s",
                "(3) %s",
                "a) %s",
                "1.%s",
                "1:\t%s",
                "%s.",
                "%s!",
                "%s ;",
                "  %s  ",
                "\t%s\t",
                "\n\n%s",
                "-\n%s",
                "%s\r",
                "\"%s\"",
                "“%s.”",
                "\"%s\",,",
                "- \"%s\"",
                "%s # why not",
                "%s. # why not",
                "%1$s\n%1$s",
                "\uFEFF%s",
                "%s\u200B"
            })
    void howALineIsDressedMakesNoDifference(String dress) {
        StringBuilder dressed = new StringBuilder();
        PLAIN.lines().forEach(line -> dressed.append(dress.formatted(line)).append('\n'));
        assertThat(Rules.parse(dressed.toString())).isEqualTo(Rules.parse(PLAIN));
    }

    @Test
    void caseSpacingAndAccentsMakeNoDifference() {
        Rules clean = Rules.parse(ELEMENTS);
        assertThat(Rules.parse(ELEMENTS.toUpperCase(Locale.ROOT))).isEqualTo(clean);
        assertThat(Rules.parse(ELEMENTS.toLowerCase(Locale.ROOT))).isEqualTo(clean);
        assertThat(Rules.parse(ELEMENTS.replace(" ", "\u00A0 "))).isEqualTo(clean);
        assertThat(Rules.parse(ELEMENTS.replace("\n", "\r"))).isEqualTo(clean);
        assertThat(Rules.parse(ELEMENTS.replace("Á", "A\u0301"))).isEqualTo(clean);
        assertThat(Rules.parse(PLAIN.replace("Fire", "Will’o")))
                .isEqualTo(Rules.parse(PLAIN.replace("Fire", "Will'o")));
    }

    @Test
    void numbersAreListMarksUnlessTheyAreShapes() {
        assertThat(Rules.parse("1 Water puts out Fire\n2 - Fire burns Grass\n3\tGrass drinks Water"))
                .isEqualTo(Rules.parse(PLAIN));
        assertThat(Rules.parse("1 is above 2\n2 is above 3\n3 is above 1").shapes())
                .extracting(Shape::name)
                .containsExactly("1", "2", "3");
        assertThat(Rules.parse("1.5 beats -2\n-2 beats +3\n+3 beats 1.5").shapes())
                .extracting(Shape::name)
                .containsExactly("1.5", "-2", "+3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF"})
    void utf8IsReadWithOrWithoutItsMark(String mark) throws IOException {
        byte[] bytes = (mark + "order: winner first\n" + ELEMENTS.replace("\n", "\r\n")).getBytes(UTF_8);
        assertThat(Rules.read(new ByteArrayInputStream(bytes))).isEqualTo(Rules.parse(ELEMENTS));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1250, Żółw",
        "windows-1251, Сова",
        "windows-1252, Água",
        "x-MacRoman, Água",
        "Shift_JIS, 水",
        "UTF-16, Owl",
        "x-UTF-16LE-BOM, Owl",
        "UTF-16LE, Owl",
        "UTF-16BE, Owl",
        "UTF-32, Owl"
    })
    void anyOtherEncodingIsRefusedWithTheWayToSaveIt(String charset, String name) {
        byte[] bytes = (name + " > Frog\nFrog > Moth\nMoth > " + name).getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> Rules.read(new ByteArrayInputStream(bytes)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("not text in UTF-8", "Save As");
        assertThatThrownBy(() -> RuleFile.read(new ByteArrayInputStream(bytes)))
                .hasMessageContaining("not text in UTF-8");
    }

    @Test
    void anErrorNamesTheLineAndTheCause() {
        assertRefused("\n# fine\r\nRock Paper", "Line 3: 'Rock Paper' was not understood");
        assertRefused(
                PLAIN + "Fire boils Water", "Line 4: 'Fire boils Water' decides a pair that 'Water puts out Fire'");
        assertRefused(
                ELEMENTS + "Fire burns Dry Gras",
                "Line 6: 'Fire burns Dry Gras' was not understood: 'burns Dry Gras' is left over.");
        assertRefused(ELEMENTS + "Dry Grass Fire", "a rule needs a verb between its shapes");
        assertRefused(ELEMENTS + "Fire Dry Grass", "a rule needs a verb between its shapes");
        assertRefused("shapes: A,, B", "Line 1: A name is missing.");
        assertRefused("", "at least 3 shapes, and this has 0");
    }

    @Test
    void undecidedPairsAreListedWithAHintAtTheShapesLine() {
        assertRefused(
                "Water puts out Fire\nFire burns Dry Grass\nDry Grass soaks up Water",
                "whose name is not one word, needs a line such as 'shapes: ");
        assertRefused("shapes: Water, Fire, Grass\nWater puts out Fire\nFire burns Grass", "Water against Grass.");
        assertRefused("shapes: A, B, C, D, E, F\nA beats B\nC beats D\nE beats F", "D against E, D against F.");
        assertRefused(Tables.ring(101).replaceAll("(?m)^Shape1\\d .*[1-9]\n", ""), " more.");
    }

    @Test
    void aHundredAndOneShapesLoadAndThoseWithoutAKeyGoByName() {
        Rules rules = Rules.parse(Tables.ring(101));
        assertThat(rules.text().lines()).hasSize(1 + 5050);
        assertThat(rules.isBalanced()).isTrue();
        assertThat(rules.shapes()).filteredOn(shape -> shape.key().isPresent()).hasSize(23);
        assertThat(rules.outcome(rules.shape("shape100"), rules.shape("SHAPE49")))
                .isEqualTo(Outcome.WIN);
        assertThat(Rules.parse(rules.text())).isEqualTo(rules);
    }

    @Test
    void inputPastTheLimitsIsRefusedAtOnce() {
        String full = PLAIN + "#".repeat((1 << 20) - PLAIN.length());
        assertThat(Rules.parse(full)).isEqualTo(Rules.parse(PLAIN));
        assertRefused(full + "#", "1 MiB");
        assertRefused(Tables.ring(103), "one shape too many");
        InputStream endless = new InputStream() {
            private int position;

            @Override
            public int read() {
                return position++ % 2 == 0 ? ' ' : 0;
            }
        };
        assertThatThrownBy(() -> Rules.read(endless)).hasMessageContaining("1 MiB");
    }

    @Test
    void colourCodesThatWereCopiedFromATerminalAreNoPartOfAName() {
        String plain = "Owl beats Moth\nMoth beats Frog\nFrog beats Owl";

        assertThat(Rules.parse(plain.replace("Owl", "\033[1;32mOwl\033[0m"))).isEqualTo(Rules.parse(plain));
    }
}
