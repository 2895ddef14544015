package sps.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.cli.Jar;
import sps.cli.Result;
import sps.cli.Sps;
import sps.core.arena.Entrant;
import sps.core.arena.Tournament;
import sps.core.bots.Bots;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** {@code java:} bots, in a folder with a space in its name. Those that play do so from the packaged jar. */
@Timeout(300)
class JavaBotIT {
    private static final String IMPORTS = "import sps.core.play.*; import sps.core.rules.*; ";

    private Path folder;

    /** Depends on every bit of its seed, on all that a history tells, and on being fresh. */
    static final class Sensitive implements ChoiceSource {
        private final SplittableRandom dice;

        Sensitive(long seed) {
            dice = new SplittableRandom(seed);
        }

        @Override
        public Shape choose(History past) {
            long mood = dice.nextInt(100)
                    + past.points()
                    + 2 * past.opponentPoints()
                    + past.rules().text().length();
            if (past.rounds() > 0) {
                mood += past.lastOwn().index() + past.lastOpponent().name().length();
            }
            return past.rules().shapes().get((int) (mood % past.rules().shapes().size()));
        }
    }

    @BeforeEach
    void makeFolder(@TempDir Path scratch) throws IOException {
        folder = Files.createDirectory(scratch.resolve("my bots"));
    }

    private String source(String name, String text) throws IOException {
        return "bot=java:" + Files.writeString(folder.resolve(name), text);
    }

    private String choosing(String statements) throws IOException {
        return source(
                "Bot.java",
                IMPORTS + "public class Bot implements ChoiceSource {\n"
                        + "public Shape choose(History past) { if (past.rounds() == 1) { " + statements + " }\n"
                        + "return past.rules().shape(\"paper\"); } }");
    }

    private Result play(String... words) throws Exception {
        Stream<String> usual = Stream.of("rock=script:rock", "--rounds=5", "--format=csv", "--seed=1");
        return Jar.run(
                folder,
                "",
                Stream.of(Stream.of("tournament"), Stream.of(words), usual)
                        .flatMap(part -> part)
                        .toArray(String[]::new));
    }

    @Test
    void aClassPlaysEveryRoundAsItDoesInProcess() throws Exception {
        List<String> inProcess = new ArrayList<>();
        Tournament.builder()
                .add(Entrant.of("bot", Sensitive::new))
                .add(Entrant.of("markov", Bots::markov))
                .rules(Rules.named("rps-7"))
                .rounds(200)
                .matches(6)
                .seed(-5)
                .onRound(played -> inProcess.add(played.round().player().id() + ","
                        + played.round().opponent().id()))
                .build()
                .run();
        Path log = folder.resolve("log.csv");
        Result result = Jar.run(
                folder,
                "",
                "tournament",
                "bot=java:" + Sensitive.class.getName(),
                "markov",
                "--rules=rps-7",
                "--class-path=" + Path.of("target", "test-classes").toAbsolutePath(),
                "--rounds=200",
                "--matches=6",
                "--seed=-5",
                "--threads=2",
                "--log=" + log);
        assertThat(result.err()).isEmpty();
        assertThat(Files.readAllLines(log).stream()
                        .skip(1)
                        .map(row -> row.replaceAll("^(?:[^,]*,){3}([^,]*,[^,]*).*", "$1")))
                .hasSize(1200)
                .isEqualTo(inProcess);
    }

    @Test
    void aSourceFileMayHaveAnyNameAByteOrderMarkAndAHelperAndAModuleBesideIt() throws Exception {
        source("module-info.java", "module mine { requires sps.core; }");
        source("Helper.java", "class Helper { static String choice() { return \"paper\"; } }");
        String bot = source(
                "version 2.java",
                "\uFEFF" + IMPORTS + "class Note {} public class Bot implements ChoiceSource {"
                        + " public Shape choose(History past) { return past.rules().shape(Helper.choice()); } }");
        assertThat(play(bot, "--matches=2").lines()).contains("bot,rock,2,5,5.0,0.0,0,2,0,0");
        assertThat(folder).isDirectoryNotContaining("glob:**.class");
    }

    @Test
    void itsOwnFramesAreToldOnce() throws Exception {
        source("Helper.java", "class Helper {\n\nstatic void fail() { Integer.parseInt(\"x\" + Math.random()); } }");

        Result result = play(choosing("Helper.fail();"), "--matches=3");

        assertThat(result.err().lines().filter(line -> line.contains("  at ")))
                .containsExactly("sps:     at Helper.fail(Helper.java:3)", "sps:     at Bot.choose(Bot.java:2)");
    }

    @Test
    void whatItPrintsOrReadsDoesNoHarm() throws Exception {
        Result result = play(
                choosing(
                        "System.out.println(\"scissors\"); new java.util.Scanner(System.in).hasNext();"
                                + " new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).print(2);"),
                "--matches=2");
        assertThat(result.lines()).contains("bot,rock,2,5,5.0,0.0,0,2,0,0");
        assertThat(result.err().lines()).containsExactly("scissors", "scissors");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.exit(7);                          | 120 | it exited with status 7
            while (past != null) {}                  | 0.3 | it gave no answer in 0.3 s
            past.rules().shapes().get(9);            | 120 | (Bot.java, line 2)
            return null;                             | 120 | the source chose null
            return Rules.named("well").shape("well");| 120 | it threw java.lang.IllegalArgumentException
            """)
    void aFaultIsAForfeitWithItsCause(String statements, String timeout, String cause) throws Exception {
        Result result = play(choosing(statements), "--matches=1", "--move-timeout=" + timeout);
        assertThat(result.err())
                .contains("bot forfeits match 1 against rock in round 2: ", cause)
                .hasLineCount(1);
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aJavaWithoutACompilerIsExplained() throws Exception {
        ProcessBuilder command =
                Jar.command(folder, List.of("--limit-modules=java.se"), "tournament", choosing(""), "uniform");
        Result result = Jar.run(command, Files.createFile(folder.resolve("in")));
        assertThat(result.err()).contains("has no compiler").hasLineCount(1);
        assertThat(result.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Bot { int x }                      | does not compile. Line 1: ';' expected.
            class Bot { int x = y; }                 | Line 1: cannot find symbol; symbol: variable y
            class Bot {}                             | Bot does not implement sps.core.play.ChoiceSource
            abstract class Bot implements ChoiceSource {} | a class that is not abstract
            record Bot(int n) implements ChoiceSource { public Shape choose(History past) { return null; } } | a long seed or nothing
            ;                                        | holds no class
            """)
    void aSourceThatCannotPlayIsExplainedBeforePlay(String text, String cause) throws IOException {
        assertRefused(cause, source("Bot.java", IMPORTS + text));
    }

    @Test
    void whatIsMissingIsNamed() throws IOException {
        assertRefused("There is no class no.Such", "java:no.Such");
        assertRefused("Nowhere.java does not exist", "java:Nowhere.java");
        assertRefused("needs a source file or a class", "java:");
        assertRefused("names nowhere, which does not exist", "java:Bot", "--class-path=nowhere");
        assertRefused("the bot bot needs it", choosing(""), "--report=" + folder.resolve("Bot.java"));
    }

    private void assertRefused(String cause, String... words) {
        Result result = Sps.in(folder)
                .run(Stream.concat(Stream.of("tournament", "uniform"), Stream.of(words))
                        .toArray(String[]::new));
        assertThat(result.err()).contains(cause).hasLineCount(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(2);
    }
}
