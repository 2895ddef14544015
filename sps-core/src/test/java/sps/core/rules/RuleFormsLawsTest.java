package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sps.core.Tables;

class RuleFormsLawsTest {
    private static final List<String> NAMES =
            List.of("Ant", "Bee", "Zoë", "T-Rex", "Огонь", "R2d2", "Scissors", "Fire", "Will'o", "Dry Grass", "Grass");
    private static final int NAMES_OF_ONE_WORD = 9;
    private static final List<String> AWKWARD_NAMES = List.of(
            "A",
            "The",
            "And",
            "Ties",
            "With B",
            "B",
            "**Fox**",
            "`x`",
            "Shapes",
            "1",
            "0",
            "-1",
            "|",
            "<",
            "---",
            "Winner",
            "İp",
            "✂\uFE0F",
            "水",
            "Dr. Who",
            "Rock & Roll",
            "```");
    private static final List<String> AWKWARD_WORDS = List.of(
            "beats",
            "loses to",
            "ties",
            "with",
            "is",
            "beaten by",
            "not",
            "vs",
            "and",
            ",",
            ":",
            ".",
            "=",
            "<",
            "(",
            ")",
            "\"",
            "*a*",
            "1",
            "a",
            "b",
            "the",
            "水",
            "|");
    private static final List<String> JUNK = List.of(
            "",
            " ",
            "\n",
            ",",
            ", and ",
            ".",
            "(",
            ")",
            "\"",
            "|",
            "\t",
            ";",
            "<",
            ">",
            "=",
            "-",
            "**",
            "'s",
            " the ",
            " which ",
            " loses to ",
            " tie",
            " vs ",
            " Ant ",
            "Bee",
            "shapes:",
            "winner,loser\n",
            "水",
            "\u0301",
            "\uFE0F",
            "\0",
            "\uD800",
            "sps-rules 1: winner,verb,loser\n");

    private static final List<String> TITLES = List.of(
            "",
            "# Our game\n",
            "House rules\n=====\n\n",
            "Who beats whom?\n",
            "Ant, Bee, Zoë\n",
            "**The rules of Ant Bee Zoë:**\n");
    private static final List<String> BULLETS =
            List.of("", "", "- ", "* ", "• ", "7. ", "(a) ", "> ", "\t", "👉 ", "Rule 2: ");
    private static final List<String> DRESSES =
            List.of("$0", "$0", "**$0**", "`$0`", "🐜 $0", "$0 ✂\uFE0F", "**👍🏽$0**");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r", "  \r\n", "\n\n");
    private static final Set<Form> SHEETS = EnumSet.of(Form.CSV, Form.TABS, Form.BARS, Form.SHEET);
    private static final Set<Form> ODD_VERBS =
            EnumSet.of(Form.COMMAS, Form.STOPS, Form.LISTS, Form.SHOUTED, Form.HEADINGS);

    enum Form {
        WINNER_FIRST("", "%s beats %s\n", "%s ties with %s\n"),
        LOSER_FIRST("", "%2$s loses to %1$s\n", "%s draws with %s\n"),
        PASSIVE("House rules\n", "The %2$s is crushed by the %1$s.\n", "The %s and the %s tie.\n"),
        SIGNS("", "%2$s<%1$s\n", "%s=%s\n"),
        COMMAS("", "%s puts out %s, ", "%s ties %s, and "),
        STOPS("", "%s puts out %s. ", "%s ties with %s! "),
        MARKDOWN("```\n", "- **%s** beats **%s**\n", "1. _%s_ ties with _%s_\n"),
        CSV("winner,verb,loser\n", "%s,beats,%s\n", "%s,ties with,%s\n"),
        SEMICOLONS("", "%s;beats;%s\n", "%s;ties;%s\n"),
        TABS("Loser\tVerb\tWinner\n", "%2$s\tbeats\t%1$s\n", "%s\tdraw\t%s\n"),
        BARS("| Winner | Verb | Loser |\n|---|---|---|\n", "| %s | beats | %s |\n", "| %s | = | %s |\n"),
        LISTS((rules, own) -> own + " " + String.join(", but ", deeds(rules, own)) + ".\n"),
        SHOUTED((rules, own) -> (own + " " + String.join("; ", deeds(rules, own)) + "\n").toUpperCase(Locale.ROOT)),
        ORDER_LINE("order: loser first\n", "%2$s verliert gegen %1$s\n", "%s = %s\n"),
        OTHER_PASSIVE("order: loser first\n", "%2$s is outwitted by %1$s\n", "%s ties with %s\n"),
        MATCHES("", "%2$s vs %1$s -> %1$s wins\n", "%s vs %s: tie\n"),
        SUMS("", "%s + %s = %1$s wins\n", "%s + %s = draw\n"),
        WINNER_AGAIN("", "%s hunts %s (%1$s wins)\n", "%s ties with %s (tie)\n"),
        REASONS("", "%s beats %s because it cannot be caught\n", "%s ties with %s, because they are alike\n"),
        ASIDES("order: winner first\n", "%s (so quick) beats %s (twice)\n", "%s ties with %s (a pity)\n"),
        CHAINS("", "%s > %s < %1$s\n", "%s = %s\n"),
        SHEET(
                "Shape;Win;Loss;Ties with;Notes\n",
                (rules, own) -> Stream.of(Outcome.WIN, Outcome.LOSS, Outcome.DRAW)
                        .map(outcome -> String.join(", ", others(rules, own, outcome)))
                        .collect(Collectors.joining(";", own + ";", ";a fine choice\n"))),
        LABELS((rules, own) -> own + "\n" + label("Wins against", others(rules, own, Outcome.WIN))
                + label("Loses to", others(rules, own, Outcome.LOSS))
                + label("Ties with", others(rules, own, Outcome.DRAW))),
        HEADINGS((rules, own) -> own + ":\n- " + String.join("\n- ", deeds(rules, own)) + "\n");

        private final String top;

        @SuppressWarnings("ImmutableEnumChecker")
        private final BiFunction<Rules, Shape, String> paragraph;

        Form(String top, String win, String tie) {
            this.top = top;
            this.paragraph = (rules, own) -> others(rules, own, Outcome.WIN).stream()
                            .map(other -> win.formatted(own, other))
                            .collect(Collectors.joining())
                    + others(rules, own, Outcome.DRAW).stream()
                            .map(other -> tie.formatted(own, other))
                            .collect(Collectors.joining());
        }

        Form(BiFunction<Rules, Shape, String> paragraph) {
            this("", paragraph);
        }

        Form(String top, BiFunction<Rules, Shape, String> paragraph) {
            this.top = top;
            this.paragraph = paragraph;
        }

        String write(Rules rules) {
            return top
                    + rules.shapes().stream()
                            .map(own -> paragraph.apply(rules, own))
                            .collect(Collectors.joining());
        }
    }

    private static String label(String label, List<String> shapes) {
        return shapes.isEmpty() ? "" : label + ": " + String.join(", ", shapes) + "\n";
    }

    private static List<String> others(Rules rules, Shape own, Outcome outcome) {
        return rules.shapes().stream()
                .filter(other -> !other.equals(own) && rules.outcome(own, other) == outcome)
                .map(Shape::name)
                .toList();
    }

    private static List<String> deeds(Rules rules, Shape own) {
        List<String> deeds = new ArrayList<>();
        for (Outcome outcome : Outcome.values()) {
            String verb = outcome == Outcome.WIN ? "puts out " : outcome == Outcome.DRAW ? "ties with " : "loses to ";
            String list = String.join(", ", others(rules, own, outcome)).replaceFirst(", ([^,]*)$", " and $1");
            if (!list.isEmpty()) {
                deeds.add(verb + list);
            }
        }
        return deeds;
    }

    private static void assertSameOutcomes(Rules actual, Rules expected) {
        assertThat(actual.shapes()).hasSameSizeAs(expected.shapes());
        for (Shape own : expected.shapes()) {
            for (Shape other : expected.shapes()) {
                assertThat(actual.outcome(actual.shape(own.name()), actual.shape(other.name())))
                        .isEqualTo(expected.outcome(own, other));
            }
        }
    }

    private static String pick(List<String> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    @Property(seed = "1", tries = 600)
    void aTableInAnyFormReadsBackWithItsOutcomes(
            @ForAll Form form,
            @ForAll @IntRange(min = 3, max = 11) int size,
            @ForAll long seed,
            @ForAll boolean ties,
            @ForAll boolean declared) {
        Rules rules = Tables.table(NAMES.subList(0, size), seed, ties ? 0.3 : 0);
        String shapes = declared || size > NAMES_OF_ONE_WORD
                ? rules.text().lines().findFirst().orElseThrow()
                : "";
        assertSameOutcomes(Rules.parse(shapes + "\n" + form.write(rules)), rules);
    }

    @Tag("slow")
    @Property(seed = "4", tries = 20_000)
    void twentyThousandSavedFilesAreRead(@ForAll Form form, @ForAll long seed) {
        aTableInAnyFormIsReadAsPeopleSaveIt(form, seed);
    }

    @Property(seed = "4", tries = 600)
    void aTableInAnyFormIsReadAsPeopleSaveIt(@ForAll Form form, @ForAll long seed) {
        Random random = new Random(seed);
        int size = 3 + random.nextInt(NAMES.size() - 2);
        Rules rules = Tables.table(NAMES.subList(0, size), random.nextLong(), random.nextBoolean() ? 0.3 : 0);
        boolean declared = size > NAMES_OF_ONE_WORD || random.nextBoolean();
        String bullet = SHEETS.contains(form) || form == Form.MARKDOWN ? "" : pick(BULLETS, random);
        String dress = pick(form == Form.MARKDOWN ? List.of("$0") : DRESSES, random);
        String body = form.write(rules)
                .substring(form.top.length())
                .replaceAll("(?i)Ant|Bee|Zoë|Огонь", dress)
                .replaceAll("(?m)^(?=[^-\n])", bullet);
        String file = pick(TITLES, random)
                + (declared ? rules.text().lines().findFirst().orElseThrow() + "\n" : "")
                + (ODD_VERBS.contains(form) ? "order: winner first\n" : "")
                + form.top
                + body;
        String saved = pick(List.of("", "\uFEFF"), random) + file.replace("\n", pick(LINE_ENDS, random));

        assertThat(saved)
                .satisfies(
                        text -> assertSameOutcomes(Rules.read(new ByteArrayInputStream(text.getBytes(UTF_8))), rules));
    }

    @Property(seed = "2", tries = 2000)
    void whateverTheBuilderAcceptsReadsBackEqual(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pool = random.nextBoolean() ? AWKWARD_NAMES : List.of("A", "B", "Ant", "Bee", "The");
        List<String> names = random.ints(0, pool.size())
                .distinct()
                .limit(4)
                .mapToObj(pool::get)
                .toList();
        Rules.Builder builder = Rules.builder().tie(names.get(0), names.get(2));
        for (int[] pair : new int[][] {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {1, 3}}) {
            String verb = random.ints(1 + random.nextInt(3), 0, AWKWARD_WORDS.size())
                    .mapToObj(AWKWARD_WORDS::get)
                    .collect(Collectors.joining(" "));
            builder.rule(names.get(pair[0]), random.nextBoolean() ? verb : "beats", names.get(pair[1]));
        }
        Rules built = null;
        try {
            built = builder.build();
        } catch (InvalidInputException e) {
            assertThat(e).hasMessageContaining("reads two ways");
        }
        Assume.that(built != null);
        Rules readBack = Rules.parse(built.text());
        assertThat(readBack).isEqualTo(built);
        assertSameOutcomes(readBack, built);
    }

    @Test
    void verbsThatWouldMisleadAreWrittenInTheExactForm() {
        String stored = """
                sps-rules 1: winner,verb,loser
                shapes: A (A), B (B), C (C), D (D)
                A,loses to,B
                A,C
                B,ties,C
                B,beats a, and,D
                C,beats,D
                D,beats,A
                """;
        Rules built = Rules.builder()
                .rule("A", "loses to", "B")
                .rule("B", "ties", "C")
                .rule("C", "beats", "D")
                .rule("D", "beats", "A")
                .rule("B", "beats a, and", "D")
                .tie("A", "C")
                .build();
        assertThat(built.text()).isEqualTo(stored);
        assertSameOutcomes(Rules.parse(stored.replace("\n", "\r\n")), built);
    }

    @Tag("slow")
    @Property(seed = "3", tries = 3000)
    void thousandsOfMangledFilesGiveTablesOrMessages(@ForAll Form form, @ForAll long seed) {
        aMangledFileGivesATableOrAMessage(form, seed);
    }

    @Property(seed = "3")
    void aMangledFileGivesATableOrAMessage(@ForAll Form form, @ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Tables.table(NAMES.subList(0, 3 + random.nextInt(3)), seed, 0.3);
        String shapes = random.nextBoolean() ? rules.text().lines().findFirst().orElseThrow() + "\n" : "";
        StringBuilder text = new StringBuilder(shapes + form.write(rules));
        for (int cuts = 1 + random.nextInt(6); cuts > 0 && !text.isEmpty(); cuts--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(8), pick(JUNK, random));
        }
        Rules mangled;
        try {
            mangled = Rules.parse(text.toString());
        } catch (InvalidInputException e) {
            assertThat(e.getMessage())
                    .containsPattern("^Line [1-9]|^No rule decides|unbeatable|at least 3|two ways|UTF-8|key");
            return;
        }
        assertThat(Rules.parse(mangled.text())).isEqualTo(mangled);
    }
}
