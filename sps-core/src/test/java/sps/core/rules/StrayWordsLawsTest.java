package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sps.core.Tables;

/** Random tables, written with negations, qualifiers, labels, reasons, asides and emoji round their rules. */
class StrayWordsLawsTest {
    private static final List<String> NAMES =
            List.of("Owl", "Frog", "Moth", "Zoë", "T-Rex", "Огонь", "Scissors", "Fire", "Well", "Spock");

    /** In each, the first argument is the winner. A line break puts a label under a heading. */
    private static final List<String> WINS = items("""
            %s beats %s | %s hunts %s | %s > %s | %s -> %s | The %s crushes the %s | %2$s loses to %1$s | %2$s < %1$s
            | %2$s is eaten by %1$s | %2$s verliert gegen %1$s | %s - Beats: %s | %2$s - Counter: %1$s | %s counters %s
            | %2$s - Poison: %1$s | %2$s - Weakness: %1$s | %2$s - Beat with: %1$s | %2$s~- Beat with: %1$s
            | %s~- Wins against: %s | %2$s~Loses to: %1$s | %2$s~- Defeated by: %1$s | %s~Strong against: %s
            | %2$s~Schlagen mit: %1$s | %2$s vs %1$s -> %1$s wins | %s + %s = %1$s wins | Winner: %s, loser: %s
            | To beat %2$s, play %1$s | Beats %2$s: %1$s | %s %s yener""");

    /** Each of these seems to say that the loser wins, unless all of its words are heeded. */
    private static final List<String> DENIALS = items("""
            %2$s beats %1$s? No. | No %2$s beats %1$s. | %2$s does not beat %1$s | %2$s never eats %1$s | Not %2$s > %1$s
            | %2$s beats %1$s. Not! | %2$s beats %1$s~No. | %2$s beats %1$s (not really) | %2$s beats %1$s (just kidding)
            | %2$s beats %1$s. (As if.) | It is false that %2$s beats %1$s | %2$s beats %1$s ❌ | ❌ %2$s beats %1$s
            | %2$s 🚫 beats %1$s | %2$s !> %1$s | %2$s beats %1$s? | Does %2$s beat %1$s? | %2$s schlägt %1$s nicht
            | %2$s fails to beat %1$s | %2$s almost beats %1$s | %2$s beats %1$s only in dreams | %2$s rarely beats %1$s
            | %2$s beats %1$s, unless it is awake | %2$s wishes it could beat %1$s | %2$s beats all but %1$s
            | %2$s beats %1$s because it is big, but only in dreams | %1$s is not beaten by %2$s
            | %1$s is dreaded by %2$s | %1$s hardly loses to %2$s | %2$s~- Destroy using: %1$s | %2$s~- Threat: %1$s
            | %2$s~Never beats: %1$s | %2$s - Kill with: %1$s | Myth: %2$s beats %1$s | %2$s kalah dari %1$s""");

    private static final List<String> TIES =
            items("%s ties with %s | %s = %s | %s and %s draw | %s vs %s: tie | %s~Ties with: %s");
    private static final List<String> OPENINGS =
            items("Rule: | Rule 7: | Note - | Remember, | In this game, | Obviously, | Now | Tip: | 3. | * | [x]");
    private static final List<String> ASIDES = items("""
            (the big one) | (afraid of light) | (not so quick) | (never loses at night) | , a fine choice, | [rare]
            | , which ties with itself, | (weak to cold) | - my favourite - | (beaten only once)""");

    /** An ending may name the winner, the loser or a third shape. */
    private static final List<String> ENDINGS = items("""
            because it is quick | because it is quick and quiet | because %s is big | because %2$s is slow
            | because %3$s is away | because %2$s cannot see %1$s | since it can fly | , as it is hungry | : it is loud
            | - no contest | and ties with itself | and wins the round | and eats well | , obviously | easily
            | every time | (of course) | (%3$s watches) | , unlike %3$s | . It is quick. | . %s is happy. | , weil es kann
            | ~Type: animal | ~Ties with: none | ~Why: speed | (%s wins) | for 2 points""");

    private static final List<String> EMOJI = items("""
            🦉 | 🐸 | 1\uFE0F\u20E3 | ◻\uFE0F | ✂\uFE0F | 👍🏽 | 🇵🇱 | 👩\u200D🚀 | ⭐ | ◾
            | 🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F""");

    private enum Reading {
        RIGHT,
        OTHER_WITH_A_QUESTION,
        REFUSED_WITH_A_LINE,
        TABLE_BLAMED
    }

    private static List<String> items(String list) {
        return List.of(list.replace("\n", " ").replace('~', '\n').split(" \\| ", -1));
    }

    @Test
    void noTableGainsAShapeOrChangesInSilence() {
        check(200);
    }

    @Test
    @Tag("slow")
    void norDoesAnyOfTwentyThousand() {
        check(20_000);
    }

    private static void check(int files) {
        Map<Reading, Integer> counts = readAll(files, false);
        // Refusing everything would keep the law too.
        assertThat(counts.get(Reading.RIGHT)).as("%s", counts).isGreaterThan(files / 8);
        // Most files with a denial must be refused, and the rest asked about.
        assertThat(readAll(files, true)).containsKeys(Reading.RIGHT, Reading.OTHER_WITH_A_QUESTION);
    }

    private static Map<Reading, Integer> readAll(int files, boolean denying) {
        Map<Reading, Integer> counts = new EnumMap<>(Reading.class);
        Random random = new Random(33);
        for (int i = 0; i < files; i++) {
            List<String> names = new ArrayList<>(NAMES);
            Collections.shuffle(names, random);
            Rules table = Tables.table(
                    names.subList(0, 3 + random.nextInt(4)), random.nextLong(), random.nextBoolean() ? 0.3 : 0);
            counts.merge(read(write(table, denying, random), table), 1, Integer::sum);
        }
        assertThat(counts.getOrDefault(Reading.TABLE_BLAMED, 0))
                .as("%s", counts)
                .isLessThanOrEqualTo(files / 200);
        return counts;
    }

    private static Reading read(String file, Rules table) {
        RuleFile read;
        try {
            read = RuleFile.parse(file);
        } catch (InvalidInputException refused) {
            return refused.getMessage().matches("Line \\d+: .*|.* add the line 'order: loser first'\\.")
                    ? Reading.REFUSED_WITH_A_LINE
                    : Reading.TABLE_BLAMED;
        }
        Rules rules = read.rules();
        assertThat(rules.shapes())
                .as(file)
                .map(Shape::name)
                .containsExactlyInAnyOrderElementsOf(
                        table.shapes().stream().map(Shape::name).toList());
        Reading reading = Reading.RIGHT;
        for (Shape own : table.shapes()) {
            for (Shape other : table.shapes()) {
                if (rules.outcome(rules.shape(own.name()), rules.shape(other.name())) != table.outcome(own, other)) {
                    assertThat(read.guesses())
                            .as(file)
                            .anyMatch(guess -> List.of(guess.winner(), guess.loser())
                                    .containsAll(List.of(own.name(), other.name())));
                    reading = Reading.OTHER_WITH_A_QUESTION;
                }
            }
        }
        return reading;
    }

    private static String write(Rules table, boolean denying, Random random) {
        Supplier<String> wins = habit(WINS, 1, random);
        Supplier<String> denials = denying ? habit(DENIALS, 0.8, random) : () -> "";
        Supplier<String> ties = habit(TIES, 1, random);
        Supplier<String> openings = habit(OPENINGS, 0.3, random);
        Supplier<String> asides = habit(ASIDES, 0.25, random);
        Supplier<String> endings = habit(ENDINGS, 0.5, random);
        Supplier<String> emoji = habit(EMOJI, 0.3, random);
        StringBuilder file = new StringBuilder(
                random.nextInt(5) == 0 ? table.text().lines().findFirst().orElseThrow() : "");
        for (Shape own : table.shapes()) {
            for (Shape other : table.shapes()) {
                Outcome outcome = table.outcome(own, other);
                if (outcome == Outcome.WIN || (outcome == Outcome.DRAW && own.index() < other.index())) {
                    Shape third = table.shapes().stream()
                            .filter(shape -> !shape.equals(own) && !shape.equals(other))
                            .findFirst()
                            .orElseThrow();
                    boolean isWin = outcome == Outcome.WIN;
                    String denial = denials.get();
                    String win = denial.isEmpty() ? wins.get() : denial;
                    String rule = (isWin ? win : ties.get()).replaceFirst("%(2\\$)?s", "$0 " + asides.get());
                    file.append('\n').append(openings.get()).append(' ');
                    file.append(rule.formatted(emoji.get() + " " + own, emoji.get() + other));
                    file.append(' ').append(isWin ? endings.get().formatted(own, other, third) : "");
                }
            }
        }
        return file.toString().replaceAll(" +([,.:])", "$1");
    }

    /** A writer has a habit or not, and then keeps to one wording, changes it from line to line, or uses it now and then. */
    private static Supplier<String> habit(List<String> wordings, double chance, Random random) {
        Supplier<String> any = () -> wordings.get(random.nextInt(wordings.size()));
        String usual = any.get();
        if (random.nextDouble() >= chance) {
            return () -> "";
        }
        return switch (random.nextInt(4)) {
            case 0 -> any;
            case 1 -> () -> chance < 1 && random.nextBoolean() ? "" : usual;
            default -> () -> usual;
        };
    }
}
