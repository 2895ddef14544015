package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the manual promises to scripts. */
class ReleasedFlagsIT {
    @TempDir
    Path home;

    /** Without a display, 1 says that the arguments were accepted. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | -h
            0 | --help
            0 | -Vh
            0 | --help --game bogus
            0 | -V
            0 | --version
            1 | --game quick --until wins:2 --opponent champion --seed -1 --name Ann --rules well
            1 | --prove --no-save --theme dark --no-animation --
            1 | --game=MENU --until=quit --opponent=script:rock --seed=7 --name= --rules=rps-7 --theme=LIGHT
            2 | --game poker
            2 | --until wins:0
            2 | --opponent script:lizard
            2 | --seed=
            2 | --name
            2 | --name --prove
            2 | --rules missing.txt
            2 | --theme blue
            2 | --bogus
            2 | classic
            """)
    void everyFlagKeepsItsExitStatus(int status, String commandLine) throws Exception {
        List<String> command = Jars.command(Jars.WINDOW, commandLine.split(" "));
        command.add(1, "-Djava.awt.headless=true");

        Jars.Run run = Jars.run(home, "", command);

        assertThat(run.status()).as(run.err()).isEqualTo(status);
        assertThat(run.err().contains("no display")).as(run.err()).isEqualTo(status == 1);
    }
}
