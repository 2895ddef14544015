package sps.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Jar;
import sps.cli.Result;
import sps.core.arena.Entrant;
import sps.core.arena.Pairing;
import sps.core.arena.Tournament;
import sps.core.play.ChoiceSource;

/** The packaged jar against real child processes. After every test, none of them may be running. */
@Timeout(300)
class ExecIT {
    private static final String PATIENT = "--move-timeout=120";
    private static final String HASTY = "--move-timeout=0.3";

    @TempDir
    Path folder;

    private String[] arguments(String manner, String... options) {
        List<String> args = new ArrayList<>(List.of("tournament", ExecBot.spec(manner, folder), "rock=script:rock"));
        args.addAll(List.of("--format=csv", "--seed=1"));
        args.addAll(List.of(options));
        return args.toArray(String[]::new);
    }

    private Result play(String manner, String... options) throws Exception {
        return Jar.run(folder, "", arguments(manner, options));
    }

    private List<Long> started() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".pid"))
                    .map(name -> Long.valueOf(name.replace(".pid", "")))
                    .toList();
        }
    }

    @AfterEach
    void noneIsLeftRunning() throws IOException {
        // A dead process that nobody has collected still has a handle, but no command.
        List<ProcessHandle> running = started().stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()))
                .toList();
        running.forEach(ProcessHandle::destroyForcibly);
        assertThat(running).isEmpty();
    }

    @Test
    void aTiedPairHasNoBeatsLine() throws Exception {
        Path table = Files.writeString(
                folder.resolve("four.txt"), "Rock > Scissors > Paper > Well > Rock\nRock = Paper\nWell = Scissors");
        assertThat(play("diarist", "--rules=" + table, "--rounds=1", "--matches=1", PATIENT)
                        .status())
                .isZero();
        assertThat(Files.readAllLines(folder.resolve("heard")))
                .filteredOn(line -> line.startsWith("beats "))
                .containsExactly("beats well rock", "beats rock scissors", "beats scissors paper", "beats paper well");
    }

    @Test
    void oneProcessHearsTheTableOnceAndThenEveryMatch() throws Exception {
        Result result = play("diarist", "--rounds=2", "--matches=2", "--threads=1", PATIENT);
        assertThat(result.lines()).contains("bot,rock,2,2,2.0,0.0,0,2,0,0");
        assertThat(result.status()).isZero();
        assertThat(Files.readString(folder.resolve("heard"))).matches("""
                shapes rock paper scissors
                beats paper rock
                beats scissors paper
                beats rock scissors
                (new 2 \\d{1,10}
                move
                saw rock
                move
                ){2}\\(end of input\\)
                """);
    }

    @Test
    void aSeededBotGivesTheSameBytesOnAnyNumberOfThreads() throws Exception {
        Result one = play("dice", "--rules=rps-7", "--rounds=50", "--matches=8", "--threads=1", PATIENT);
        Result two = play("dice", "--rules=rps-7", "--rounds=50", "--matches=8", "--threads=2", PATIENT);
        assertThat(one.status()).isZero();
        assertThat(two).isEqualTo(one);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            crash    | 120 | it exited with status 3
            stall    | 0.3 | it gave no answer in 0.3 s (a bot must read its input, end each answer with a newline, and flush
            mutter   | 0.3 | it gave no answer in 0.3 s
            babble   | 120 | it wrote over 4096 bytes without ending the line
            nonsense | 120 | [2Jrocket', which is no shape
            """)
    void aFaultIsNamedAndAfterThreeFreshStartsCostsTheRest(String manner, String timeout, String cause)
            throws Exception {
        Result result = play(manner, "--rounds=10", "--threads=1", "--move-timeout=" + timeout);
        assertThat(result.lines())
                .contains("bot,rock,100,10,-10.0,0.0,100,0,0,100", "rock,bot,100,10,10.0,0.0,0,100,0,0");
        assertThat(result.err())
                .contains("bot forfeits match 1 against rock in round 2: ", cause, "the remaining 97 against rock")
                .doesNotContain("\u001b", "\tat ");
        assertThat(result.status()).isEqualTo(1);
        assertThat(started()).hasSize(3);
    }

    @Test
    void aBotThatNeitherReadsNorAnswersForfeitsWhenItsTimeToStartIsUp() {
        assertThat(new TimeLimit(Duration.ofMillis(300)).startUp()).hasSeconds(10);
        TimeLimit limit = new TimeLimit(Duration.ofMillis(300), Duration.ofMillis(500));
        ExecProgram asleep = new ExecProgram(ExecBot.command("asleep", folder), limit, warning -> {});
        Pairing pairing = Tournament.builder()
                .add(Entrant.seated("bot", asleep::open))
                .add(Entrant.of("uniform", seed -> ChoiceSource.uniform()))
                .matches(1)
                .build()
                .run()
                .pairings()
                .get(0);
        assertThat(pairing.firstForfeit().orElseThrow().toString())
                .contains("bot forfeited match 1", "in round 1", "it gave no answer in 0.5 s");
        assertThat(pairing.meanReturn().value()).isEqualTo(-1000);
    }

    @Test
    void aBotThatAnswersWithoutReadingForfeitsWhenThePipeIsFull() throws Exception {
        Result result = play("deaf", "--matches=1", "--rounds=1000000", HASTY);
        assertThat(result.err()).contains("a bot must read its input");
        assertThat(result.lines()).contains("bot,rock,1,1000000,-1000000.0,,1,0,0,1");
    }

    /** Each prints paper and then scissors, so a left-over line would lose a match. */
    @ParameterizedTest
    @ValueSource(strings = {"eager", "stammers"})
    void aLineTooManyIsNamedOnceAndNeverReachesTheNextMatch(String manner) throws Exception {
        Result result = play(manner, "--rounds=1", "--matches=4", "--threads=1", PATIENT);
        assertThat(result.lines()).contains("bot,rock,4,1,1.0,0.0,0,4,0,0");
        assertThat(result.err())
                .contains("bot printed more lines than it was asked for")
                .hasLineCount(1);
        assertThat(result.status()).isZero();
    }

    @Test
    void aBotThatNeverStopsAnsweringStillPlays() throws Exception {
        Result result = play("deaf", "--rounds=10", "--matches=3", PATIENT);
        assertThat(result.lines()).contains("bot,rock,3,10,0.0,0.0,0,0,3,0");
        assertThat(result.err()).contains("more lines than it was asked for").hasLineCount(1);
    }

    @Test
    void aLineTooManyAfterTheOnlyMatchIsNamedToo() throws Exception {
        assertThat(play("stammers", "--matches=1", "--rounds=1", PATIENT).err()).contains("more lines than");
    }

    @Test
    void commentsBetweenMatchesAreNoLinesTooMany() throws Exception {
        assertThat(play("reflects", "--matches=3", "--rounds=1", "--threads=1", PATIENT)
                        .err())
                .isEmpty();
        assertThat(started()).hasSize(1);
    }

    @Test
    void everyMatchsFirstAnswerHasTheLongerLimit() throws Exception {
        assertThat(play("reloads", "--matches=2", "--rounds=1", "--threads=1", HASTY)
                        .lines())
                .contains("bot,rock,2,1,1.0,0.0,0,2,0,0");
    }

    @Test
    void aFloodOnStandardErrorPassesThroughAndCostsNothing() throws Exception {
        Result result = play("flood", "--matches=1", PATIENT);
        assertThat(result.err().length()).isEqualTo("noise\n".length() * 1_000_000);
        assertThat(result.lines()).contains("bot,rock,1,1000,1000.0,,0,1,0,0");
        assertThat(result.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chatty", "lingers", "parent"})
    void longCommentsAndAnUntidyEndCostNothing(String manner) throws Exception {
        assertThat(play(manner, "--matches=1", PATIENT).lines()).contains("bot,rock,1,1000,1000.0,,0,1,0,0");
    }

    @Test
    void aCrashIsSeenThoughAChildHoldsThePipeOpen() throws Exception {
        assertThat(play("parent-crash", "--matches=1", PATIENT).err()).contains("it exited with status 3");
        assertThat(started()).hasSize(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aChildThatWasOrphanedBeforeAnybodySawItIsEnded() throws Exception {
        assertThat(play("deserter", "--matches=1", PATIENT).err()).contains("in round 1: it exited with status 4");
        assertThat(started()).hasSize(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aChildInASessionOfItsOwnIsEnded() throws Exception {
        assertThat(play("emigrant", "--matches=1", PATIENT).status()).isZero();
        assertThat(started()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"INT,130", "TERM,143"})
    @DisabledOnOs(OS.WINDOWS)
    void aSignalEndsBotsAndTheirChildrenWithoutAForfeit(String signal, int status) throws Exception {
        Path out = folder.resolve("out");
        Process sps = Jar.command(folder, List.of(), arguments("parent-stall", "--rounds=1", "--threads=1", PATIENT))
                .redirectErrorStream(true)
                .redirectOutput(out.toFile())
                .start();
        while (sps.isAlive() && !Files.exists(folder.resolve("stalled"))) {
            Thread.sleep(20);
        }
        Jar.await(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + sps.pid()).start());
        assertThat(Jar.await(sps)).isEqualTo(status);
        assertThat(Files.readString(out))
                .containsPattern("Stopped after [01] of 100 matches")
                .doesNotContain("forfeits match");
        assertThat(started()).hasSize(2);
    }
}
