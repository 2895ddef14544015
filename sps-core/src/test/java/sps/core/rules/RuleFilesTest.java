package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule files as people write them. In the examples, " / " stands for a line break. */
class RuleFilesTest {
    private static final String FOX = "Fox fools Mayor / Mayor fines Hunter / Hunter traps Fox";
    private static final String WELL = "Rock breaks Scissors / Scissors cut Paper / Paper covers Rock"
            + " / Paper covers Well / Well swallows Rock / ";

    private static Rules parse(String file) {
        return Rules.parse(file.replace(" / ", "\n"));
    }

    private static List<String> rulesOf(String file) {
        return parse(file).text().lines().skip(1).toList();
    }

    private static Outcome outcome(String file, String own, String other) {
        Rules rules = parse(file);
        return rules.outcome(rules.shape(own), rules.shape(other));
    }

    private static String ringWith(String rule) {
        return String.join(
                " / ",
                rule.formatted("Fox", "Mayor"),
                rule.formatted("Mayor", "Hunter"),
                rule.formatted("Hunter", "Fox"));
    }

    private static void assertRefused(String file, String... parts) {
        assertThatThrownBy(() -> parse(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loses to",
                "always loses against",
                "LOSES TO",
                "is beaten by",
                "are covered by",
                "gets easily cut up by",
                "defeated by",
                "is undone by",
                "is weaker than",
                "is weak versus",
                "always loses the round to",
                "is no match for",
                "is afraid of",
                "<",
                "<-",
                "←"
            })
    void theseVerbsPutTheLoserFirst(String verb) {
        assertThat(rulesOf(ringWith("%s " + verb + " %s")))
                .containsExactly("Fox beats Hunter", "Mayor beats Fox", "Hunter beats Mayor");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s gets wrapped in %s", "%s is beaten with %s", "%1$s - %2$s: %2$s wins"})
    void whatMayMeanALossIsNeverReadAsAWin(String rule) {
        assertThatThrownBy(() -> Rules.parse(ringWith(rule).replace(" / ", "\n")))
                .hasMessageContainingAll("Line 1", "does not say plainly who wins");
    }

    @Test
    void anUnknownLoserIsNamed() {
        assertThatThrownBy(() -> Rules.parse("shapes: Fox, Mayor, Hunter\nFocks loses to Hunter"))
                .hasMessageContainingAll("Line 2", "no shape 'Focks'");
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> Rules.parse("sps-rules 2: more\n" + ringWith("%s beats %s")))
                .hasMessageContaining("newer sps");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "draws", "ties up", "not dented by", "is not beaten by", "is unharmed by", "hunts by", "envied by",
                "never loses to", "is less smelly than", "doesn't need", "crushes, and pounds", "fools the", "=>", ">"
            })
    void theseOddVerbsAreWinsAndStayAsTyped(String verb) {
        assertThat(rulesOf(ringWith("%s " + verb + " %s"))).startsWith("Fox " + verb + " Mayor");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Well ties with Scissors", "Scissors tie Well", "Well ties Scissors", "Well draws with Scissors",
                "Well = Scissors", "Well=Scissors", "Well is equal to Scissors", "Well and Scissors draw",
                "Well ties with Scissors / Scissors tie with Well", "Well swallows Rock, and ties with Scissors"
            })
    void theseAreTies(String tie) {
        assertThat(rulesOf(WELL + tie)).contains("Scissors ties with Well").hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fox fools Mayor, Mayor fines Hunter, and Hunter traps Fox.",
                "Fox fools Mayor. Mayor fines Hunter. Hunter traps Fox.",
                "It is simple! Fox fools Mayor; Mayor fines Hunter, and, as ever, Hunter traps Fox.",
                "Fox fools Mayor, who fines Hunter, who traps Fox",
                "The fox fools the mayor / The mayor fines a hunter / A hunter traps the fox",
                "- **Fox** fools **Mayor** / - *Mayor* fines `Hunter` / - __Hunter traps Fox.__",
                "```text / " + FOX + " / ```",
                "My house rules / ====== / " + FOX,
                FOX + " / If both show the same shape, it is a tie.",
                "Fox Mayor Hunter / " + FOX,
                "The rules of Fox, Mayor and Hunter: / Have fun / " + FOX,
                "Rules / 1 Fox fools Mayor / 2 Mayor fines Hunter / 3 Hunter traps Fox",
                "Fox fools Mayor (twice) / Mayor fines Hunter (a lot) / Hunter traps Fox",
                "Fox: / - fools Mayor / Mayor: / - fines Hunter / Hunter: / - traps Fox",
                "Fox fools Mayor, but loses to Hunter / Mayor fines Hunter, but loses to Fox"
                        + " / Hunter traps Fox, but loses to Mayor",
                "winner,verb,loser / Fox,fools,Mayor / Mayor,fines,Hunter / Hunter,traps,Fox",
                "sep=; / \"Winner\";\"Verb\";\"Loser\";; / Fox;fools;Mayor;; / ;;;; / Mayor;fines;Hunter / Hunter;traps;Fox",
                "winner\tverb\tloser\tnote / Fox\tfools\tMayor\tof course / Mayor\tfines\tHunter / Hunter\ttraps\tFox",
                "loser,winner,verb / Mayor,Fox,fools / Hunter,Mayor,fines / Fox,Hunter,traps",
                "| Winner | Verb | Loser | / |:--|---|---| / | Fox | fools | Mayor | / | Mayor | fines | **Hunter** |"
                        + " / |Hunter|traps|Fox|",
                "Sieger;Verb;Verlierer / Fox;fools;Mayor / Mayor;fines;Hunter / Hunter;traps;Fox",
                "\"Fox\",\"fools\",\"Mayor\" / \"Mayor\",\"fines\",\"Hunter\" / \"Hunter\",\"traps\",\"Fox\""
            })
    void theseAreAllOneTable(String file) {
        assertThat(parse(file)).isEqualTo(parse(FOX));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fox>Mayor / Mayor->Hunter / Fox<Hunter",
                "Fox > Mayor > Hunter > Fox",
                "Fox beats Mayor beats Hunter beats Fox",
                "Fox beats Mayor, but loses to Hunter / Mayor beats Hunter",
                "winner,loser / Fox,Mayor / Mayor,Hunter / Hunter,Fox",
                "Shape | Beats | Loses to / Fox | Mayor | Hunter / Mayor | Hunter | Fox / Hunter | Fox | Mayor"
            })
    void andTheseHaveItsOutcomes(String file) {
        assertThat(outcome(file, "Fox", "Mayor")).isEqualTo(Outcome.WIN);
        assertThat(parse(file).isBalanced()).isTrue();
    }

    @Test
    void aListGivesEachLoserItsVerb() {
        assertThat(rulesOf("""
                        ANT BITES BEE, STINGS CAT, DOG & EEL.
                        BEE USES CAT FLAPS, DOGS, BLOCKS (PATH OF) EEL.
                        CAT CLAWS DOG'S NOSE, FRIES AND EATS EEL.
                        DOG DIGS UP FLY AND EEL.
                        FLY AND EEL TIE.
                        FLY OUTFLIES ANT,
                          BEE &
                          CAT.
                        """))
                .containsExactly(
                        "Ant bites Bee",
                        "Ant stings Cat",
                        "Ant stings Dog",
                        "Ant stings Eel",
                        "Bee uses Cat",
                        "Bee uses Dog",
                        "Bee blocks Eel",
                        "Cat claws Dog",
                        "Cat fries and eats Eel",
                        "Dog digs up Eel",
                        "Dog digs up Fly",
                        "Eel ties with Fly",
                        "Fly outflies Ant",
                        "Fly outflies Bee",
                        "Fly outflies Cat");
    }

    @Test
    void aSpeechMayWanderAndWrap() {
        String speech = "Ant bites bee, bee stings cat, cat claws dog, dog digs up eel, ant nips cat, bee buzzes dog,"
                + " cat eats eel, dog licks ant, eel shocks bee, and as it always has, eel zaps ant.";
        assertThat(rulesOf(speech)).contains("Dog digs up Eel", "Eel zaps Ant").hasSize(10);
        assertThat(parse(speech.replace("has,", "has"))).isEqualTo(parse(speech));
        assertThat(parse(speech.replace("and as it always has,", "(and as it always has)")
                        .replace("bee, (", "bee. (")))
                .isEqualTo(parse(speech));
        assertThat(parse(speech.replace("digs up", "digs\nup").replace("dog licks", "dog\nlicks")))
                .isEqualTo(parse(speech));
    }

    @Test
    void aSecondPassiveSharesTheFirstOnesVerb() {
        String file = WELL + "Scissors are rusted by Well and dented by Rock";
        assertThat(outcome(file, "Scissors", "Well")).isEqualTo(Outcome.LOSS);
        assertThat(parse(WELL + "Scissors lose to Rock and to Well")).isEqualTo(parse(file));
    }

    @Test
    void aVerbMayNameAThirdShape() {
        String rest = " / Rain drains Cloud / Chain holds Rain";
        assertThat(rulesOf("Cloud brings rain to rust Chain" + rest)).contains("Cloud brings rain to rust Chain");
        assertThat(rulesOf("Cloud brings rain, and rusts Chain" + rest)).contains("Cloud brings rain, and rusts Chain");
        assertThat(rulesOf("Cloud brings rain to rust Chain, but loses to Rain" + rest))
                .contains("Cloud brings rain to rust Chain", "Rain drains Cloud");
    }

    @Test
    void aVerbMayHoldTheLosersOwnName() {
        assertThat(rulesOf("A beats B / B beats C / C starts a fight with A")).contains("C starts a fight with A");
        assertThat(rulesOf("Sun dries Rain / Rain hides Moon / Moon reflects sun onto Sun"))
                .contains("Moon reflects sun onto Sun");
    }

    @Test
    void namesAreFoundInOtherLanguages() {
        String german = "Der Fuchs narrt den Vogt (zweimal) / Der Vogt straft den Jäger / Der Jäger fängt den Fuchs";
        assertThat(rulesOf("shapes: Fuchs, Vogt, Jäger / " + german)).startsWith("Fuchs narrt den Vogt");
        assertThat(rulesOf(german)).startsWith("Fuchs narrt den Vogt");
        assertThat(outcome("L'eau noie le feu / Le feu brûle l'herbe / L'herbe boit l'eau", "eau", "feu"))
                .isEqualTo(Outcome.WIN);
        assertThat(
                        rulesOf(
                                "Le feu brûle la paille et le bois / La paille cache l'eau et le bois / Eau noie le feu / Eau porte le bois"))
                .contains("Feu brûle la Paille", "Feu brûle le Bois");
        assertThat(rulesOf("shapes: 水, 火, 木 / 水灭火 / 火烧木 / 木吸水")).containsExactly("水 灭 火", "火 烧 木", "木 吸 水");
        assertThat(rulesOf("shapes：石头、剪刀、布 / 石头砸剪刀，剪刀剪布，布包石头。")).contains("剪刀 剪 布");
        assertThat(rulesOf("shapes: Su, Ateş, Ot / Su ateş söndürür / Ateş ot yakar / Ot su içer"))
                .startsWith("Su söndürür Ateş");
    }

    @Test
    void aNameKeepsItsDotAndAnEmojiIsOneShape() {
        Rules turkish = parse("İp bağlar KAĞIT / kağıt sarar Taş / Taş ezer ip");
        assertThat(turkish.shapes()).extracting(Shape::name).containsExactly("İp", "Kağit", "Taş");
        assertThat(List.of("İp", "KAĞIT", "kağıt"))
                .allMatch(typed -> turkish.find(typed).isPresent());
        Rules emoji = parse("✂\uFE0F cut 📄 / 📄 covers 🪨 / 🪨 breaks ✂");
        assertThat(emoji.shape("✂")).isEqualTo(emoji.shapes().get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {", verliert gegen", " und verliert gegen", " doch verliert gegen"})
    void aClauseThatLosesInAnotherLanguageIsRefused(String loses) {
        assertRefused(
                "Fuchs gewinnt gegen Vogt%1$s Jäger / Vogt gewinnt gegen Jäger%1$s Fuchs / Jäger gewinnt gegen Fuchs%1$s Vogt"
                        .formatted(loses),
                "Line ",
                "winner",
                "first");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s vs %s: %2$s", "%s vs %s: %1$s", "%s gegen %s gewinnt %2$s", "%s + %s = %2$s",
                        "%s meets %s, %2$s wins",
                "%s vs. %s", "%s does not beat %s", "%s <> %s", "%s meets %s and loses", "%s meets %s (draw)"
            })
    void aRuleThatDoesNotSayPlainlyWhoWinsIsRefused(String rule) {
        assertRefused(ringWith(rule), "Line 1: ", "does not say plainly who wins", "Fox beats Mayor");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                ",Fox,Mayor,Hunter / Fox,0,1,-1 / Mayor,-1,0,1 / Hunter,1,-1,0 | Line 2: This is a grid",
                "0 1 -1 / -1 0 1 / 1 -1 0 | Line 1: This is a grid",
                "Fox - W L / Mayor L - W / Hunter W L - | Write one rule a line, with the winner first",
                "Metl cuts Wood / Wood floats Fire / Fire melts Metal | Line 1: Did you mean Metal, where it says 'Metl'?",
                WELL + "Well rusts Scisors | Line 6: There is no shape 'Scisors'. Did you mean Scissors?",
                WELL + "Wel rusts Scissors | Line 6: There is no shape 'Wel'. Did you mean Well?",
                "Wel rusts Scissors / " + WELL + " | Line 1: There is no shape 'Wel'. Did you mean Well?",
                WELL + "Well rusts Scisors and Rock | Line 6: Did you mean Scissors",
                "Lizard eats Fox / " + FOX + " | No rule decides Lizard against Mayor, Lizard against Hunter.",
                "Bomb wrecks Fox, Mayor and Hunter / " + FOX + " | Bomb is unbeatable",
                FOX + " and Lizard | No rule decides Lizard against Mayor, Lizard against Fox.",
                FOX + " / Have fun with it | Line 4: 'Have fun with it' names none of the shapes. Put # before",
                "Loser Verb Winner / " + FOX + " | Line 1: ",
                "winner,verb,loser / Fox,loses to,Mayor | Line 2: 'Fox,loses to,Mayor' does not say plainly",
                "winner,verb,loser / Fox | Line 2: This row",
                "水灭火 / 火烧木 / 木吸水 | list the shapes first",
                "Dry Grass hides Ant / Ant bites Bee and Cat / Bee stings Cat / Bee eats Dry Grass / Cat eats Dry Grass"
                        + " / Bee hums at Dog / Dog licks Ant | List the shapes first"
            })
    void aFaultIsNamed(String file, String message) {
        assertRefused(file, message);
    }

    @Test
    void aMegabyteOfAccentsIsRefused() {
        assertRefused("A" + "\u0301\u0316".repeat(500_000) + " beats B", "Line 1: It passes the limit");
        assertRefused("A" + "\u0301\u0316".repeat(100_000) + " beats B", "Line 1: A letter has more accents");
    }
}
