package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.TableSketch.Pair;
import sps.swing.screen.Diagram;

@ExtendWith(OnEventThread.class)
class OwnTablesTest {
    private static final String NAME = "Table’s name";
    private static final String POND = "Pond, 3 shapes";

    @TempDir
    Path home;

    private Desk editor() {
        return new Desk(home, "--opponent", "uniform").click("More options").click("Make your own…");
    }

    private Desk saved() {
        return editor().fill("Shapes", "Owl, Moth, Frog").fill("Verb", "gulps").enter(NAME, "Pond");
    }

    @Test
    void aGuessIsToldBeforePlayAndOneButtonReversesIt() {
        Path file = Desk.write(
                home.resolve("wald.txt"),
                "Eule verliert gegen Motte\nMotte verliert gegen Frosch\nFrosch verliert gegen Eule");
        Desk desk = new Desk(home, "--rules", file.toString(), "--opponent", "script:eule");

        assertThat(desk.words()).anyMatch(text -> text.contains("Read as: Eule beats Motte"));
        assertThat(desk.click("Reverse").words()).anyMatch(text -> text.contains("Read as: Motte beats Eule"));
        assertThat(desk.click("Play").keys("m").words()).contains("You win the round");
    }

    @Test
    void namesGiveAFairTableAtOnceWithTiesForAnEvenNumber() {
        Desk desk = editor().fill("Shapes", "ant bee cat dog");

        assertThat(desk.rows()).hasSize(6).contains("Ant beats Bee", "Ant ties with Cat", "Dog beats Ant");
        assertThat(desk.words()).contains("Fair. Best mix: every shape equally often, 25.0% each.");
    }

    @Test
    void anUnbeatableShapeIsPointedOutAndRefusedOnlyAtSaving() {
        Desk desk = editor().fill("Shapes", "Owl, Moth, Frog").keys("r");

        assertThat(desk.rows()).contains("Moth beats Owl");
        assertThat(desk.words()).anyMatch(text -> text.startsWith("Nothing beats Moth."));
        assertThat(desk.click("Save").buttons()).contains("Save");
        assertThat(home.resolve("rules")).doesNotExist();
        assertThat(desk.click("Make it fair").click("Save").picked("Rules")).isEqualTo("Owl Moth Frog, 3 shapes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Owl Moth Frog", "A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1"})
    void aClickOnAnArrowReversesIt(String names) {
        Desk desk = editor().fill("Shapes", names);
        Parts.paint(desk.content, 1060, 700, 1);
        Diagram diagram = Parts.visible(desk.content, Diagram.class).get(0);
        Point arrow = new Point(diagram.getWidth() / 3, 0);
        while (diagram.pairAt(arrow).isEmpty() && arrow.y < diagram.getHeight()) {
            arrow.y++;
        }
        Pair pair = diagram.pairAt(arrow).orElseThrow();
        assertThat(desk.rows()).contains(pair.other() + " beats " + pair.one());

        diagram.dispatchEvent(new MouseEvent(diagram, MouseEvent.MOUSE_PRESSED, 0, 0, arrow.x, arrow.y, 1, false));

        assertThat(desk.rows()).contains(pair.one() + " beats " + pair.other());
    }

    @Test
    void aSavedTableIsPlayedAndFoundAfterARestart() {
        assertThat(saved().picked("Rules")).isEqualTo("Pond, 3 shapes");

        assertThat(new Desk(home).click("More options").entries("Rules")).contains("Pond, 3 shapes");
        assertThat(new Desk(home, "--rules", "pond", "--opponent", "script:moth")
                        .click("Play")
                        .keys("o")
                        .words())
                .contains("Owl gulps Moth");
    }

    @Test
    void aKeptMatchOutlivesItsTablesChangeAndDeletion() {
        saved();
        new Desk(home, "--rules", "Pond", "--opponent", "script:moth")
                .click("Play")
                .keys("oq");
        Desk desk = new Desk(home, "--rules", "Pond").click("More options").click("Change it…");

        assertThat(desk.click("Add one").click("Save").picked("Rules")).isEqualTo("Pond, 4 shapes");
        assertThat(desk.click("Change it…")
                        .click("Delete")
                        .click("Delete for good")
                        .entries("Rules"))
                .noneMatch(entry -> entry.contains("Pond"));
        assertThat(new Desk(home).click("Continue").keys("o").words()).contains("Owl gulps Moth", "Round 2");
    }

    @Test
    void anotherTableOfTheSameNameIsReplacedOnlyOnRequest() {
        saved();
        Desk desk = editor().enter(NAME, "POND");

        assertThat(desk.words()).contains("You have a table called POND.");
        desk.click("Cancel");
        assertThat(desk.content.front().firstFocus()).isSameAs(Parts.named(desk.content, JTextField.class, NAME));
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Owl");
        desk.click("Save").click("Replace it");
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Dragon");
    }

    @Test
    void aNameThatIsChangedUnderTheQuestionReplacesNothing() {
        saved();
        editor().enter(NAME, "POND").fill(NAME, "Castle").click("Replace it");

        assertThat(home.resolve("rules/Pond.txt")).content().contains("Owl");
        assertThat(home.resolve("rules/Castle.txt")).content().contains("Dragon");
    }

    @Test
    void aTableThatWasChangedElsewhereIsReplacedOnlyOnRequest() {
        saved();
        Desk desk = editor().pick("Start from", POND);
        Desk.write(home.resolve("rules/Pond.txt"), "Ant > Bee > Cat > Ant");

        assertThat(desk.click("Save").words()).contains("Pond has been changed elsewhere.");
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Ant");
        desk.click("Replace it");
        assertThat(home.resolve("rules/Pond.txt")).content().contains("Owl");
    }

    @Test
    void theChosenTableFollowsItsFile() {
        saved();
        Desk desk = new Desk(home).click("More options").pick("Rules", POND);
        Desk.write(home.resolve("rules/Pond.txt"), "Ant > Bee > Cat > Ant");

        assertThat(desk.click("Players").click("Back").picked("Rules")).isEqualTo(POND);
        assertThat(desk.click("Change it…").text("Shapes")).isEqualTo("Ant, Bee, Cat");
    }

    @Test
    void aBuiltInTableIsAStartAndLeavingThePageLosesNothing() {
        Desk desk = new Desk(home).click("Rules").click("Make your own…");

        assertThat(desk.pick("Start from", "Lizard Spock, 5 shapes").rows()).contains("Spock vaporizes Rock");
        desk.pick("Start from", "A new table").fill("Shapes", "Owl, Moth, Frog").click("Back");
        assertThat(desk.click("Rules").click("Make your own…").text("Shapes")).isEqualTo("Owl, Moth, Frog");
    }

    @Test
    void anOpenedFileIsAStartEvenWhileAnotherTableIsPicked() {
        Path file = Desk.write(home.resolve("wood.txt"), "Owl > Moth > Frog > Owl");
        Desk desk = new Desk(home, "--rules", file.toString()).click("More options");
        String opened = desk.picked("Rules");
        assertThat(desk.click("Rules").click("Make your own…").entries("Start from"))
                .contains(opened);
        desk.click("Back").pick("Rules", "Lizard Spock, 5 shapes").click("Make your own…");
        assertThat(desk.pick("Start from", opened).rows()).contains("Owl > Moth");
    }

    @Test
    void wrongNamesAreExplainedAndNotSaved() {
        assertThat(editor().fill("Shapes", "Owl, Moth").click("Save").words())
                .contains("Name 3 to 15 shapes, with commas between them.");
        assertThat(home.resolve("rules")).doesNotExist();
    }

    @Test
    void closingTheWindowAsksAboutASketchThatWasChangedAndNotSaved(@TempDir Path folder) {
        Desk untouched = new Desk(folder).click("More options").click("Make your own…");
        Desk changed = new Desk(folder).click("More options").click("Make your own…");
        changed.fill("Shapes", "Ant, Bee, Cat, Dog, Eel").click("Back");

        List.of(untouched, changed).forEach(desk -> desk.content.askToClose());

        assertThat(List.of(untouched.closed, changed.closed)).containsExactly(true, false);
        assertThat(changed.words()).contains("Your table of Ant, Bee, Cat, Dog, Eel is not saved, and will be lost.");
        assertThat(changed.click("Close anyway").closed).isTrue();
    }
}
