package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A player goes on while the disk has not answered. */
@ExtendWith(OnEventThread.class)
class SlowDiskTest {
    @TempDir
    Path home;

    private final Queue<Runnable> disk = new ArrayDeque<>();

    private Desk caughtUp(Desk desk) {
        while (!disk.isEmpty()) {
            disk.remove().run();
        }
        return desk;
    }

    private Desk options(String... args) {
        return caughtUp(new Desk(home, disk::add, args).click("More options"));
    }

    private void savePond() {
        caughtUp(options()
                .click("Make your own…")
                .fill("Shapes", "Owl, Moth, Frog")
                .enter("Table’s name", "Pond"));
    }

    @Test
    void aSecondSaveDoesNotPutTheOldTableBack() {
        savePond();
        Desk desk = caughtUp(options("--rules", "Pond").click("Change it…"));
        desk.fill("Shapes", "Owl, Moth, Newt").click("Save");
        disk.remove().run();
        caughtUp(desk.click("Save"));
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Newt");
    }

    @Test
    void aTableThatIsSavedLateClosesNoOtherPage() {
        Desk desk = caughtUp(options().click("Make your own…"));
        assertThat(caughtUp(desk.click("Save").click("Rules")).words()).contains("Who beats whom");
        assertThat(desk.click("Back").picked("Rules")).startsWith("Dragon");
    }

    @Test
    void anEditorThatHasGoneAsksNothing() {
        savePond();
        Desk desk = caughtUp(options().click("Make your own…")).enter("Table’s name", "Pond");
        assertThat(caughtUp(desk.click("Back")).buttons()).doesNotContain("Replace it");
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Owl");
    }

    @Test
    void aPlayersPageThatHasGoneAsksNothing() {
        List.of("Ann", "Bob")
                .forEach(name -> new Desk(home, "--name", name).click("Play").keys("sq"));
        Desk desk = caughtUp(new Desk(home, disk::add).click("Players")).open(0);
        desk.click("Rename").enter("New name", "Bob").click("Rules");
        assertThat(caughtUp(desk).buttons()).doesNotContain("Merge for good");
    }
}
