package sps.swing.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.host.Records;
import sps.swing.Desk;
import sps.swing.Flags;

class PreferencesFileTest {
    private static final Preferences IN_THE_FIXTURE =
            new Preferences(true, false, new Preferences.Size(1200, 800, true));

    @TempDir
    Path home;

    private static String fixture() throws IOException {
        return Files.readString(Path.of("src/test/resources/fixtures/window-format-1.properties"));
    }

    private Preferences read(String text) {
        Desk.write(home.resolve("window.properties"), text);
        return PreferencesFile.read(Records.in(home));
    }

    @Test
    void formatOneStillOpens() throws IOException {
        assertThat(read(fixture())).isEqualTo(IN_THE_FIXTURE);
    }

    @ParameterizedTest
    @CsvSource({
        "format=1,format=2",
        "format=1,''",
        "dark=true,dark=yes",
        "1200,12oo",
        "maximised=true,maximised=tr",
        "1200,\\u12"
    })
    void aDamagedOrNewerFileMeansTheDefaults(String sound, String damaged) throws IOException {
        assertThat(read(fixture().replace(sound, damaged))).isEqualTo(Preferences.DEFAULTS);
    }

    @Test
    void flagsWinAndTheRestIsAsRemembered() {
        assertThat(IN_THE_FIXTURE.under(Flags.parse())).isEqualTo(IN_THE_FIXTURE);
        assertThat(IN_THE_FIXTURE.withAnimation(true).under(Flags.parse("--theme", "light", "--no-animation")))
                .isEqualTo(IN_THE_FIXTURE.withDark(false));
    }

    @Test
    void eachChangeKeepsTheOthersAndLeavesOneFile() throws IOException {
        Records records = Records.in(home.resolve("new"));
        PreferencesFile.change(records, stored -> stored.withDark(true));
        PreferencesFile.change(records, stored -> stored.withAnimation(false));
        PreferencesFile.change(records, stored -> stored.withSize(IN_THE_FIXTURE.size()));
        assertThat(PreferencesFile.read(records)).isEqualTo(IN_THE_FIXTURE);
        assertThat(home.resolve("new").toFile().list()).containsExactly("window.properties");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDataFolderThatIsALinkIsFollowed() throws IOException {
        Path real = Files.createDirectory(home.resolve("real"));
        PreferencesFile.change(
                Records.in(Files.createSymbolicLink(home.resolve("link"), real)), stored -> IN_THE_FIXTURE);
        assertThat(PreferencesFile.read(Records.in(real))).isEqualTo(IN_THE_FIXTURE);
    }
}
