package sps.core.records.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sps.core.host.Records;

class DataFolderTest {
    private static final Path ROOT = Path.of("elsewhere").toAbsolutePath();

    private static Path locate(String os, Map<String, String> environment) {
        return DataFolder.locate(environment, os, "user");
    }

    @Test
    void spsHomeComesFirstUnlessItIsBlank() {
        assertThat(locate("Linux", Map.of("SPS_HOME", "mine", "XDG_DATA_HOME", ROOT.toString())))
                .isEqualTo(Path.of("mine"));
        assertThat(locate("Linux", Map.of("SPS_HOME", ""))).isEqualTo(Path.of("user/.local/share/sps"));
    }

    @Test
    void eachPlatformHasItsOwnFolder() {
        assertThat(locate("Linux", Map.of("XDG_DATA_HOME", ROOT.toString()))).isEqualTo(ROOT.resolve("sps"));
        assertThat(locate("Linux", Map.of("XDG_DATA_HOME", "relative", "HOME", "h")))
                .isEqualTo(Path.of("h/.local/share/sps"));
        assertThat(locate("Mac OS X", Map.of())).isEqualTo(Path.of("user/Library/Application Support/sps"));
        assertThat(locate("Windows 11", Map.of("APPDATA", "roaming"))).isEqualTo(Path.of("roaming/sps"));
        assertThat(locate("Windows 11", Map.of())).isEqualTo(Path.of("user/AppData/Roaming/sps"));
    }

    @Test
    void theSharedHallFollowsTheRealEnvironment() {
        // The build sets SPS_HOME, and finding the file touches nothing.
        assertThat(Records.inDataFolder().folder())
                .isEqualTo(DataFolder.locate(
                        System.getenv(), System.getProperty("os.name"), System.getProperty("user.home")));
    }
}
