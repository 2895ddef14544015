package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.rules.RuleLines.FOX;
import static sps.core.rules.RuleLines.WELL;
import static sps.core.rules.RuleLines.assertRefused;
import static sps.core.rules.RuleLines.outcome;
import static sps.core.rules.RuleLines.parse;
import static sps.core.rules.RuleLines.ringWith;
import static sps.core.rules.RuleLines.rulesOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule files as people write them. In the examples, " / " stands for a line break. */
class RuleFilesTest {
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
                "is outwitted by",
                "is taken by",
                "is stung by",
                "is weaker than",
                "is weak versus",
                "always loses the round to",
                "is no match for",
                "is afraid of",
                "gets wrapped in",
                "is beaten with",
                "<",
                "<-",
                "←"
            })
    void theseVerbsPutTheLoserFirst(String verb) {
        assertThat(rulesOf(ringWith("%s " + verb + " %s")))
                .containsExactly("Fox beats Hunter", "Mayor beats Fox", "Hunter beats Mayor");
    }

    @Test
    void anUnknownLoserIsNamed() {
        assertThatThrownBy(() -> Rules.parse("shapes: Fox, Mayor, Hunter\nFocks loses to Hunter"))
                .hasMessageContainingAll("Line 2", "'Focks loses to Hunter'", "'Focks loses to' is left over");
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> Rules.parse("sps-rules 2: more\n" + ringWith("%s beats %s")))
                .hasMessageContaining("newer sps");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "draws",
                "ties up",
                "not dented by",
                "is unharmed by",
                "hunts by",
                "envied by",
                "is less smelly than",
                "doesn't need",
                "crushes, and pounds",
                "fools the",
                "=>",
                ">",
                "~",
                "is standing by",
                "(greased)"
            })
    void theseOddVerbsAreWinsAndStayAsTyped(String verb) {
        assertThat(rulesOf(ringWith("%s " + verb + " %s"))).startsWith("Fox " + verb + " Mayor");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Well ties with Scissors",
                "Scissors tie Well",
                "Well ties Scissors",
                "Well draws with Scissors",
                "Well = Scissors",
                "Well ≈ Scissors",
                "Scissors, Scissors and Well tie",
                "Well=Scissors",
                "Well is equal to Scissors",
                "Well and Scissors draw",
                "Well ties with Scissors / Scissors tie with Well",
                "Well swallows Rock, and ties with Scissors"
            })
    void theseAreTies(String tie) {
        assertThat(rulesOf(WELL + tie)).contains("Scissors ties with Well").hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fox fools Mayor, Mayor fines Hunter, and Hunter traps Fox.",
                "Fox fools Mayor. Mayor fines Hunter. Hunter traps Fox.",
                "Fox fools Mayor; Mayor fines Hunter, and Hunter traps Fox!",
                "Fox fools Mayor, who fines Hunter, who traps Fox",
                "The fox fools the mayor / The mayor fines a hunter / A hunter traps the fox",
                "- **Fox** fools **Mayor** / - *Mayor* fines `Hunter` / - __Hunter traps Fox.__",
                "`Fox` fools Mayor / _Mayor_ fines Hunter / *Hunter* traps Fox",
                "```text / " + FOX + " / ```",
                "My house rules / ====== / " + FOX,
                FOX + " / # If both show the same shape, it is a tie.",
                "Fox fools Mayor, / Mayor fines Hunter, and / Hunter traps Fox.",
                "Foxes fools Mayor / Mayor fines Hunters / Hunter traps Fox's tail / shapes: Fox, Mayor, Hunter",
                "Fox fools the Mayor, Mayor fines the Hunter / Hunter traps the Fox.",
                "Fox fools the Mayor, Mayor fines the Hunter / The Hunter traps the Fox.",
                "shapes: Fox, Mayor, Hunter / Mayor fines the Hunter, Hunter traps the Fox / The Fox fools the Mayor.",
                "shapes: Fox, Mayor, Hunter / Fox fools the Mayor, Hunter traps the Fox / The Mayor fines the Hunter.",
                "Fox / fools Mayor / Mayor / fines Hunter / Hunter / traps Fox",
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
                "winner,verb,loser / \033[32mFox\033[0m,fools,Mayor / Mayor,fines,Hunter / Hunter,traps,Fox",
                "verb,winner,loser / fools,Fox,Mayor / fines,Mayor,Hunter / traps,Hunter,Fox",
                "no,winner,words,loser / 1,Fox,fools,Mayor / 2,Mayor,fines,Hunter / 3,Hunter,traps,Fox",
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
                "loser,winner / Mayor,Fox / Hunter,Mayor / Fox,Hunter",
                "losers,beats / Fox,Mayor / Mayor,Hunter / Hunter,Fox",
                "shape,beats,goes well with / Fox,Mayor,Hunter / Mayor,Hunter,Fox / Hunter,Fox,Mayor",
                "Shape | Beats | Loses to / Fox | Mayor | Hunter / Mayor | Hunter | Fox / Hunter | Fox | Mayor"
            })
    void andTheseHaveItsOutcomes(String file) {
        assertThat(outcome(file, "Fox", "Mayor")).isEqualTo(Outcome.WIN);
        assertThat(parse(file).isBalanced()).isTrue();
    }

    @Test
    void aListGivesEachLoserItsVerb() {
        assertThat(rulesOf("""
                        SHAPES: ANT, BEE, CAT, DOG, EEL, FLY
                        ANT BITES BEE, STINGS CAT, DOG & EEL.
                        BEE USES CAT, DOGS, BLOCKS (PATH OF) EEL.
                        CAT CLAWS DOG'S NOSE, FRIES AND EATS EEL.
                        DOG DIGS UP FLY AND EEL.
                        FLY AND EEL TIE.
                        FLY OUTFLIES ANT, BEE & CAT.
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
    void aSpeechMayRunOn() {
        String speech = "Ant bites bee, bee stings cat, cat claws dog, dog digs up eel, ant nips cat, bee buzzes dog,"
                + " cat eats eel, dog licks ant, eel shocks bee, and (as it always has) eel zaps ant.";

        assertThat(rulesOf(speech)).contains("Dog digs up Eel", "Eel zaps Ant").hasSize(10);
        assertRefused(speech.replace("(as it always has)", "as it always has,"), "'as it always has' is left over");
    }

    @Test
    void aSecondPassiveSharesTheFirstOnesVerb() {
        String file = WELL + "Scissors are rusted by Well and dented by Rock";
        assertThat(outcome(file, "Scissors", "Well")).isEqualTo(Outcome.LOSS);
        assertThat(parse(WELL + "Scissors lose to Rock and to Well")).isEqualTo(parse(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"goes anywhere but", "of night and", "is sly, so it fools", "- sings at", "knows no"})
    void underAShapesLineAVerbMayHoldCommasAndConjunctions(String verb) {
        assertThat(rulesOf("shapes: Fox, Mayor, Hunter / " + ringWith("%s " + verb + " %s")))
                .startsWith("Fox " + verb + " Mayor");
    }

    @Test
    void aVerbMayNameAThirdShape() {
        String rest = " / Rain drains Cloud / Chain holds Rain";
        assertThat(rulesOf("Cloud brings rain to rust Chain" + rest)).contains("Cloud brings rain to rust Chain");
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
                                "shapes: Feu, Paille, Bois, Eau / Le feu brûle la paille et le bois / La paille cache l'eau et le bois / Eau noie le feu / Eau porte le bois"))
                .contains("Feu brûle la Paille", "Feu brûle le Bois");
        assertThat(rulesOf("shapes: 水, 火, 木 / 水灭火 / 火烧木 / 木吸水")).containsExactly("水 灭 火", "火 烧 木", "木 吸 水");
        assertThat(rulesOf("shapes：石头、剪刀、布 / 石头砸剪刀，剪刀剪布，布包石头。")).contains("剪刀 剪 布");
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
    @ValueSource(
            strings = {
                "My rules / Fox fools the Mayor / Mayor fines the Hunter / Hunter traps the Fox",
                "(a) Fox fools the Mayor / (b) Mayor fines the Hunter / (c) Hunter traps the Fox",
                "\"1. Fox fools the Mayor\" / \"2. Mayor fines the Hunter\" / \"3. Hunter traps the Fox\""
            })
    void aPlainFileKeepsItsVerbsAsTypedWhateverStandsRoundThem(String file) {
        assertThat(parse(file)).isEqualTo(parse("Fox fools the Mayor / Mayor fines the Hunter / Hunter traps the Fox"));
    }

    @Test
    void aCellMayListShapesOrHoldADash() {
        assertThat(rulesOf("shape,beats,ties with / Ant,\"Bee, Cat\",- / Bee,Cat,Dog / Cat,Dog,– / Dog,Ant,Bee"))
                .contains("Ant beats Bee", "Ant beats Cat", "Bee ties with Dog")
                .hasSize(6);
    }

    @Test
    void aListAndAFurtherClauseAreToldApart() {
        String file = "Ant bites Bee, Bee stings Cat, Dog, and Cat claws Ant / Dog licks Cat, Dog eats Ant";

        assertThat(rulesOf("shapes: Ant, Bee, Cat, Dog / " + file)).contains("Bee stings Dog", "Cat claws Ant");
    }

    @Test
    void aVerbOfTwoWordsIsNotTakenForAName() {
        assertThat(rulesOf("Ant bites Bee, puts out Cat / Bee stings Cat, puts out Dog / Cat claws Dog"
                        + " / Dog licks Ant"))
                .contains("Ant puts out Cat", "Bee puts out Dog");
        assertThat(rulesOf("Ant quickly bites Bee and Cat / Bee stings Cat and Dog / Cat claws Dog, loses to Ant"
                        + " / Dog licks Ant"))
                .contains("Ant quickly bites Bee", "Dog licks Ant");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Die", "Men", "Tie", "Who", "E", "Foxes"})
    void aSmallWordOrAPluralThatWinsAndLosesIsAShape(String name) {
        assertThat(rulesOf(ringWith("%s beats %s").replace("Mayor", name))).contains(name + " beats Hunter");
    }

    @Test
    void emojiAloneAreShapesInASentenceToo() {
        assertThat(rulesOf("Rules / 🪨 beats ✂, ✂ beats 📄, 📄 beats 🪨")).startsWith("🪨 beats ✂");
    }

    @Test
    void lettersAndInitialsAreNames() {
        assertThat(rulesOf("A beats B, B beats C, C beats A")).containsExactly("A beats B", "B beats C", "C beats A");
        assertThat(rulesOf("shapes: T.N.T., Rock, Paper / T.N.T. blasts Rock. Rock tears Paper. Paper wraps T.N.T."))
                .containsExactly("T.N.T blasts Rock", "Rock tears Paper", "Paper wraps T.N.T");
    }

    @Test
    void aRuleThatNamesAShapeAgainIsStillOneRule() {
        String rest = " / Rock beats Scissors / Scissors beat Paper";

        assertThat(rulesOf("Paper beats Rock, because paper covers Rock" + rest))
                .startsWith("Paper beats Rock");
        assertThat(rulesOf("Paper hides scissors Rock" + rest)).startsWith("Paper hides scissors Rock");
        assertThat(rulesOf("Rock with its scissors loses to Paper" + rest)).contains("Paper beats Rock");
        assertThat(rulesOf("shapes: A, B, C / B loses to a A / B beats C / C beats A"))
                .startsWith("A beats B");
    }

    @Test
    void anEmojiStaysWhereTheFileReadsAsItIs() {
        assertThat(rulesOf(FOX.replace("fools", "fools 🎩"))).startsWith("Fox fools 🎩 Mayor");
        assertThat(
                        rulesOf(
                                "shapes: Fox, 🎩, Hunter / Fox always fools 🎩 / 🎩 always fines Hunter / Hunter always traps Fox"))
                .startsWith("Fox always fools 🎩");
        assertThat(parse("🦊 Fox fools Mayor 🎩 / 🎩 Mayor fines Hunter 🏹 / 🏹 Hunter traps Fox 🦊"))
                .isEqualTo(parse(FOX));
    }
}
