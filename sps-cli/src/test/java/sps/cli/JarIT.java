package sps.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sps.cli.play.QuickGameTest;

class JarIT {
    private static final String WIN = "p\np\np\np\np\n";

    @TempDir
    Path home;

    private Path input(String text) throws IOException {
        return Files.writeString(home.resolve("input"), text);
    }

    private Result run(List<String> javaOptions, String input, String... args) throws Exception {
        return Jar.run(Jar.command(home, javaOptions, args), input(input));
    }

    /** Runs the command through a script, which keeps this JVM's own locale away from the arguments. */
    private ProcessBuilder inShell(String script, ProcessBuilder sps) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("sh", Files.writeString(home.resolve("script"), script).toString()));
        command.addAll(sps.command());
        return sps.command(command);
    }

    @Test
    void theQuickTranscriptIsExact() throws Exception {
        assertThat(Jar.run(home, "p\np\nr\nq\n", "--game", "quick", "--opponent", "script:scissors,paper,scissors"))
                .isEqualTo(new Result(0, QuickGameTest.TRANSCRIPT, ""));
    }

    @Test
    void theVersionAndTheExitStatusReachTheShell() throws Exception {
        assertThat(Jar.run(home, "", "--version").out()).matches("sps \\d+\\.\\d+\\.\\d+.*\n");
        assertThat(Jar.run(home, "", "--game", "poker").status()).isEqualTo(2);
    }

    @Test
    void aPipeGetsNoColourOrAnimationEvenWhereJavaOffersAConsole() throws Exception {
        assertThat(run(List.of("-Djdk.console=jdk.internal.le"), "Ann\n" + WIN).out())
                .contains("Final scores")
                .doesNotContain("\033", "\r", "three!");
    }

    @Test
    void aTurkishLocaleChangesNothing() throws Exception {
        assertThat(run(
                                List.of("-Duser.language=tr"),
                                "SCISSORS\nQUIT\nr\n",
                                "--game",
                                "QUICK",
                                "--opponent",
                                "SCRIPT:PAPER")
                        .lines())
                .contains("Computer: P, Human: S, Human wins")
                .endsWith("Computer wins: 0, Human wins: 1");
    }

    @Test
    void csvAndJsonAreTheSameBytesInEveryLocale() throws Exception {
        Jar.run(home, "Zoë\n" + WIN, "--opponent", "script:rock");
        for (String format : List.of("csv", "json")) {
            String english = run(List.of("-Duser.language=en"), "", "scores", "--format", format)
                    .out();
            assertThat(english).contains("Zoë", "10");
            for (String language : List.of("de", "ar")) {
                assertThat(run(List.of("-Duser.language=" + language), "", "scores", "--format", format)
                                .out())
                        .isEqualTo(english);
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void inTheCLocaleNamesSurviveAndDrawingsAreAscii() throws Exception {
        Path log = home.resolve("log.csv");
        ProcessBuilder sps = Jar.command(home, List.of(), "--opponent", "script:rock", "--log", log.toString());
        Result result = Jar.run(inShell("LC_ALL=C exec \"$@\"", sps), input("Zoë\n" + WIN + "y\nNoël\n" + WIN));
        assertThat(result.out().replace("ë", "e")).contains("Zoe", "Noel").matches("\\p{ASCII}*");
        assertThat(log).content(UTF_8).contains("1,Zoë,5", "2,Noël,5");
        assertThat(home.resolve("ledger.txt")).content(UTF_8).contains("\tZoë\t", "\tNoël\t");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anArgumentThatJavaCouldNotReadIsRefused() throws Exception {
        Result result = Jar.run(inShell("LC_ALL=C exec \"$@\" --name Zoë", Jar.command(home, List.of())), input(""));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("'Zo??' is not text", "LC_ALL=C.UTF-8");
    }

    @Test
    @Tag("slow")
    void aHundredMegabytesWithoutANewlineAreRefusedInASmallHeap() throws Exception {
        try (RandomAccessFile file = new RandomAccessFile(input("").toFile(), "rw")) {
            file.seek(100_000_000);
            file.writeBytes("\np\n");
        }
        ProcessBuilder sps = Jar.command(home, List.of("-Xmx64m"), "--game", "quick", "--opponent", "script:rock");
        assertThat(Jar.run(sps, home.resolve("input")).out()).containsSubsequence("too long", "Human: P, Human wins");
    }

    @Test
    @Tag("slow")
    void aMillionRoundsFitInASmallHeap() throws Exception {
        Process sps = Jar.command(home, List.of("-Xmx32m"), "--game", "quick", "--opponent", "script:rock,paper")
                .redirectInput(input("p\n".repeat(1_000_000)).toFile())
                .start();
        try (BufferedReader out = sps.inputReader()) {
            assertThat(out.lines().reduce((earlier, later) -> later)).contains("Computer wins: 0, Human wins: 500000");
        }
        assertThat(Jar.await(sps)).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aClosedPipeEndsEndlessPlayQuietly() throws Exception {
        Result result = Jar.run(
                inShell("yes r 2>/dev/null | \"$@\" | head -1", Jar.command(home, List.of(), "--game", "quick")),
                input(""));
        assertThat(result).isEqualTo(new Result(0, "Choose: [Rock, Paper, Scissors, Quit]: r\n", ""));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aClosedInputIsAnEmptyOne() throws Exception {
        ProcessBuilder sps = inShell("\"$@\" <&- | head -50", Jar.command(home, List.of(), "--plain"));
        assertThat(Jar.run(sps, input(""))).isEqualTo(Jar.run(home, "", "--plain"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskOnStandardOutputIsReported() throws Exception {
        Process sps = Jar.command(home, List.of(), "opponents")
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(sps.errorReader().lines()).singleElement().asString().contains("Cannot write the output");
        assertThat(Jar.await(sps)).isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDiskThatFillsDuringPlayIsReportedOnceForEachFileAndPlayGoesOn() throws Exception {
        Files.writeString(home.resolve("ledger.txt"), "sps-ledger 1" + "\n".repeat(2000));
        String log = home.resolve("log.csv").toString();
        ProcessBuilder sps = Jar.command(
                home, List.of("-XX:-UsePerfData"), "--name", "Ann", "--until", "rounds:99", "--plain", "--log", log);
        Process full = inShell("ulimit -f 1; exec \"$@\"", sps)
                .redirectInput(input("s\n".repeat(99)).toFile())
                .start();
        assertThat(full.inputReader().lines()).contains("Round 99.", "Final scores");
        assertThat(full.errorReader().lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("log.csv is incomplete"),
                        second -> assertThat(second).contains("was not saved"));
        assertThat(Jar.await(full)).isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCAtAPromptShowsTheScoresAndResetsTheColour() throws Exception {
        ProcessBuilder quick =
                Jar.command(home, List.of(), "--game", "quick", "--color", "always", "--opponent", "script:rock");
        Process sps = quick.start();
        sps.getOutputStream().write("p\n".getBytes(UTF_8));
        sps.getOutputStream().flush();
        Jar.readUntil(sps.getInputStream(), "Human wins");
        Jar.readUntil(sps.getInputStream(), "\033[31m");
        Jar.pressCtrlC(sps);
        assertThat(new String(sps.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo("\033[0m\n\033[32mComputer wins: 0, Human wins: 1\033[0m\n");
        assertThat(Jar.await(sps)).isEqualTo(130);
    }
}
