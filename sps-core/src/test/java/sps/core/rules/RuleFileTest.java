package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Tables;

/** What is known in a file and what is a guess. In the examples, " / " stands for a line break. */
class RuleFileTest {
    private static RuleFile read(String file) {
        return RuleFile.parse(file.replace(" / ", "\n"));
    }

    private static String ring(String rule) {
        return String.join(
                " / ", rule.formatted("Owl", "Frog"), rule.formatted("Frog", "Moth"), rule.formatted("Moth", "Owl"));
    }

    private static Outcome owlAgainstFrog(RuleFile file) {
        Rules rules = file.rules();
        assertThat(rules.shapes()).extracting(Shape::name).containsExactlyInAnyOrder("Owl", "Frog", "Moth");
        assertThat(rules.isBalanced()).isTrue();
        return rules.outcome(rules.shape("owl"), rules.shape("frog"));
    }

    private static void assertSure(String file, Outcome expected) {
        assertThat(owlAgainstFrog(read(file))).isEqualTo(expected);
        assertThat(read(file).guesses()).isEmpty();
    }

    private static void assertRefused(String file, String... parts) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s verliert gegen %s",
                "%s -> %s",
                "%s→%s",
                "%s falls into %s",
                "%s: weakness %s",
                "%s,fools,%s",
                "%s is feared by %s",
                "%s fails to beat %s",
                "%s kalah dari %s",
                "%s -hunts-> %s",
                "%s beats up %s"
            })
    void wordsThatAreNotKnownAreToldAndOneLineSettlesThem(String rule) {
        RuleFile guessed = read(ring(rule));

        assertThat(owlAgainstFrog(guessed)).isEqualTo(Outcome.WIN);
        assertThat(guessed.guesses())
                .extracting(guess -> guess.winner() + ">" + guess.loser() + guess.winnerFirst())
                .containsExactly("Owl>Frogtrue", "Frog>Mothtrue", "Moth>Owltrue");
        assertThat(owlAgainstFrog(guessed.reversed())).isEqualTo(Outcome.LOSS);
        assertThat(guessed.reversed().guesses()).hasSize(3).noneMatch(RuleFile.Guess::winnerFirst);
        assertThat(guessed.reversed().reversed().rules()).isEqualTo(guessed.rules());
        assertSure("ORDER : Loser First / " + ring(rule), Outcome.LOSS);
        assertSure(ring(rule) + " / order: winner first.", Outcome.WIN);
    }

    @Test
    void bytesWithAGuessAreRefusedUntilALineSettlesIt() throws IOException {
        String file = "Burung kalah dari Ular\nUlar kalah dari Katak\nKatak kalah dari Burung\n";
        String asOwnText = "shapes: Burung (B), Ular (U), Katak (K)\n" + file;

        for (String guessed : List.of(file, asOwnText)) {
            assertThatThrownBy(() -> Rules.read(bytes(guessed)))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("'kalah dari'", "'order: winner first'", "'order: loser first'");
            assertThat(RuleFile.read(bytes(guessed)).rules()).isEqualTo(Rules.parse(guessed));
            assertThat(Rules.read(bytes(guessed + "order: loser first")).text()).contains("Ular beats Burung");
        }
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %s beats %s (just kidding) | beats (just kidding) | WIN  | winner | loser
            %s eats %s's lunch         | eats Frog's lunch    | WIN  | winner | loser
            %s (slow) loses to %s      | loses to (slow)      | LOSS | loser  | winner
            %s is dreaded by %s        | is dreaded by        | LOSS | loser  | winner
            %s hardly loses to %s      | hardly loses to      | LOSS | loser  | winner
            """)
    void knownWordsBesideUnknownOnesAreAGuessThatAnOrderLineCanOnlyConfirm(
            String rule, String words, Outcome taken, String first, String second) {
        RuleFile guessed = read(ring(rule));

        assertThat(guessed.guesses())
                .hasSize(3)
                .first()
                .extracting(RuleFile.Guess::words)
                .isEqualTo(words);
        assertThat(owlAgainstFrog(guessed)).isEqualTo(taken);
        assertThat(owlAgainstFrog(guessed.reversed())).isEqualTo(taken.opposite());
        assertSure("order: " + first + " first / " + ring(rule), taken);
        assertRefused("order: " + second + " first / " + ring(rule), "Line 2: ", "the other way from the order line");
    }

    @Test
    void aKnownRuleVouchesForAnotherVerbButNotForADoubt() {
        assertSure(ring("%s beats %s") + " / Owl hunts Frog", Outcome.WIN);
        assertThat(read(ring("%s beats %s") + " / Owl never hunts Frog").guesses())
                .hasSize(1);
        assertThat(read(ring("%s beats %s") + ", and at night Frog hunts Owl").guesses())
                .hasSize(1);
    }

    @Test
    void aChainOfArrowsIsAGuess() {
        assertThat(read("owl -> frog -> moth -> owl").guesses()).hasSize(3);
        assertSure("Owl -hunts-> Frog -eats-> Moth -blinds-> Owl / order: winner first", Outcome.WIN);
        assertSure("owl -> frog -> moth -> owl / order: loser first", Outcome.LOSS);
    }

    @Test
    void anArrowToTheLeftIsTakenForALossUntilTheLineSaysWhoIsFirst() {
        assertThat(owlAgainstFrog(read(ring("%s <- %s")))).isEqualTo(Outcome.LOSS);
        assertThat(read(ring("%s ← %s")).guesses()).hasSize(3);
        assertSure("order: winner first / " + ring("%s <- %s"), Outcome.WIN);
        assertSure("order: loser first / " + ring("%s <- %s"), Outcome.LOSS);
        assertRefused(
                "order: loser first / Owl -> Frog / Frog -> Moth / Owl <- Moth",
                "Line 4: ",
                "the other way from the order line");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %s beats %s                          | WIN
            The %s crushes the %s.               | WIN
            %s is stronger than %s               | WIN
            %s > %s                              | WIN
            %s &gt; %s                           | WIN
            🦉 %s beats 🐸 %s                    | WIN
            %s beats %s 🦉🐸                     | WIN
            👍🏽 %s beats %s ✂️                    | WIN
            %s loses to %s                       | LOSS
            %s looses to %s                      | LOSS
            %s loses with %s                     | LOSS
            %s ＜ %s                             | LOSS
            %s&lt;%s                             | LOSS
            %s is beaten by %s (%2$s wins)       | LOSS
            """)
    void knownWordsAreNeitherToldNorReversed(String rule, Outcome expected) {
        assertSure(ring(rule), expected);
        assertSure("order: loser first / " + ring(rule), expected);
        assertSure("order: winner first / " + ring(rule), expected);
    }

    @Test
    void emojiBesideNamesAreOrnamentsAndAloneAreNames() {
        assertThat(read("🦉 Owl beats 🐸 Frog / 🐸 Frog beats 🦋 Moth / 🦋 Moth beats 🦉 Owl")
                        .rules())
                .isEqualTo(read(ring("%s beats %s")).rules());
        assertThat(read("🦉 beats 🐸 / 🐸 beats 🦋 / 🦋 beats 🦉").rules().shapes())
                .extracting(Shape::name)
                .containsExactly("🦉", "🐸", "🦋");
        assertRefused("🦉 beats 🐸 / 🐸 beats 🦋", "Line 1: ", "'🦉' is left over, or is a shape that never loses");
        assertRefused("🦉 Owl beats 🐸 Frog / 🐸 Frog beats 🦋 Moth / 🐸 Frog < 🦉 Owl", "'Owl' is left over");
    }

    @ParameterizedTest
    @ValueSource(strings = {" (%1$s wins)", " → %1$s wins", " -> %1$s wins!", ": %1$s wins", ", so the %1$s wins"})
    void aResultAfterARuleConfirmsItOrIsRefused(String result) {
        assertSure(ring("%s hunts %s" + result), Outcome.WIN);
        assertSure("order: loser first / " + ring("%s feeds %s" + result.replace("%1", "%2")), Outcome.LOSS);
        assertRefused(ring("%s hunts %s" + result.replace("%1", "%2")), "Line 1: ", "two halves disagree");
        assertRefused(ring("%s - %s" + result.replace("%1", "%2")), "Line 1: ", "two halves disagree");
        assertRefused(ring("%s hunts %s" + result.replace("%1$s", "nobody")), "Line 1: ", "two halves disagree");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| Shape | Beats | Notes | / |---|---|---| / | Owl | Frog | swoops down | / | Frog | Moth | Yum! | / | Moth | Owl | |",
                "| Loses to | Shape | Beats | / |---|---|---| / | Moth | Owl | Frog | / | Owl | Frog | Moth | / | Frog | Moth | Owl |",
                "Why;Beats;Animal / it is big;Frog;Owl / long tongue;Moth;Frog / dust;Owl;Moth",
                "Type, Strength, Weakness / Owl, Frog, Moth / Frog, Moth, Owl / Moth, Owl, Frog",
                "No.\tType\tWeaknesses / 1\tOwl\tMoth / 2\tFrog\tOwl / 3\tMoth\tFrog",
                "Shape,Win,Loss / Owl,Frog,Moth / Frog,Moth,Owl / Moth,Owl,Frog",
                "Loser,Loses to / Frog,Owl / Moth,Frog / Owl,Moth",
                "winner,verb,loser / Owl,fools,Frog / Frog,fools,Moth / Moth,fools,Owl",
                "Owl hunts Frog, but loses to Moth / Frog licks Moth, but loses to Owl / Moth dusts Owl, but loses to Frog"
            })
    void aHeadingOrASecondSentenceVouchesForARule(String file) {
        assertSure(file, Outcome.WIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "beats,loses to / Frog,Moth / Moth,Owl / Owl,Frog",
                "Strength;Weakness;Notes / Frog;Moth;a / Moth;Owl;b / Owl;Frog;c"
            })
    void aSheetThatHasLostItsFirstColumnIsRefused(String file) {
        assertRefused(file, "Line 1: No column says which shape");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s beats everything except %s", "%s never loses to %s", "%s rarely beats %s",
                "%s is not very effective against %s", "%s + %s = %2$s", "%s vs %s: %2$s"
            })
    void aRefusalNamesTheFirstLineAndShowsThePlainForm(String rule) {
        assertRefused("# Mine / " + ring(rule), "Line 2: ", "'A > B'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Owl beats Frog with its claws, Frog beats Moth with its long tongue, Moth beats Owl with its wings | 'wings' is left over
            shapes: Owl, Frog, Moth / Owl beats Frog with its claws, Frog beats Moth with its long tongue | 'with its claws' is left over
            가위는 보를 이긴다 / 보는 바위를 이긴다 / 바위는 가위를 이긴다 | 'A > B', or 'A = B' for a tie. Put # before a remark. A shape that never wins, or whose name is not one word, needs a line such as 'shapes:
            elf eats orc / orc eats dragon / dragon eats elf / unicorn pokes dragon | 'unicorn' is left over, or is a shape that never loses
            Red Fox eats Blue Frog / Blue Frog eats Big Moth / Big Moth eats Red Fox | whose name is not one word
            Each player makes a sign with a hand / The better sign takes the round | Line 1: 'Each player makes a sign with a hand' was not understood
            shapes: Owl, Frog, Moth / Owl frisst Frog / Owl frisst Moth / Frog frisst Moth | add the line 'order: loser first'
            order: looser first / A beats B | Line 1: Write 'order: winner first' or
            order: loser first / order: winner first | Line 2: An earlier line gives the opposite order.
            ,Owl,Frog,Moth / Owl,0,1,-1 / Frog,-1,0,1 / Moth,1,-1,0 | 'A > B'
            """)
    void aRefusalGivesTheTrueCause(String file, String message) {
        assertRefused(file, message);
    }

    @Test
    void aFileThatIsLaidOutAsATablesOwnTextIsToldOfToo() {
        String file =
                "shapes: Owl (O), Frog (F), Moth (M) / Owl verliert gegen Frog / Frog beats Moth / Moth beats Owl";

        assertThat(read(file).guesses()).containsExactly(new RuleFile.Guess("Owl", "Frog", "verliert gegen", true));
        assertThatThrownBy(read(file)::reversed).hasMessageContaining("Frog is unbeatable");
        assertSure("order: winner first / " + file, Outcome.WIN);
    }

    @ParameterizedTest
    @CsvSource({
        "'a / ', '25,000 lines'",
        "'a ', '100,000 words'",
        "'a,', '100,000 words'",
        "'*a ', '300,000 characters'"
    })
    void aHugeFileIsRefusedAtALimit(String filler, String limit) {
        assertRefused(filler.repeat(120_000), "limit of " + limit);
    }

    @Test
    void aFewLinesCannotSayEndlessRules() {
        assertRefused(
                "shapes: A, B, C, D, E / A, B, C, D beat E" + ", E".repeat(7000), "Line 2: ", "limit of 25,000 rules");
    }

    @Property(seed = "22", tries = 400)
    void aTableWrittenLoserFirstIsNeverPlayedInSilenceAndIsRightWithTheLine(
            @ForAll @IntRange(min = 3, max = 9) int size,
            @ForAll long seed,
            @ForAll boolean ties,
            @ForAll boolean declared) {
        Random random = new Random(seed);
        List<String> names = List.of("Ant", "Bee", "Zoë", "T-Rex", "Огонь", "R2d2", "Owl", "Fire", "Will'o");
        Rules rules = Tables.table(names.subList(0, size), seed, ties ? 0.3 : 0);
        StringBuilder file =
                new StringBuilder(declared ? rules.text().lines().findFirst().orElseThrow() + "\n" : "");
        for (Shape loser : rules.shapes()) {
            for (Shape other : rules.shapes()) {
                if (rules.outcome(loser, other) == Outcome.LOSS) {
                    file.append(loser + " " + invented(random) + (random.nextBoolean() ? "" : " " + invented(random))
                            + " " + other + "\n");
                } else if (rules.outcome(loser, other) == Outcome.DRAW && loser.index() < other.index()) {
                    file.append(loser + " ties with " + other + "\n");
                }
            }
        }

        try {
            assertThat(read(file.toString()).guesses()).isNotEmpty();
        } catch (InvalidInputException refused) {
            assertThat(refused).hasMessageContainingAll("unbeatable", "order: loser first");
        }
        RuleFile settled = read(file + "order: loser first");
        Rules right = settled.rules();
        assertThat(settled.guesses()).isEmpty();
        for (Shape own : rules.shapes()) {
            for (Shape other : rules.shapes()) {
                assertThat(right.outcome(right.shape(own.name()), right.shape(other.name())))
                        .isEqualTo(rules.outcome(own, other));
            }
        }
    }

    private static String invented(Random random) {
        return random.ints(2 + random.nextInt(3), 0, 8)
                .mapToObj(List.of("gl", "or", "bü", "ks", "zim", "pa", "vek", "ж")::get)
                .collect(Collectors.joining());
    }
}
