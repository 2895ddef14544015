package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JList;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What a screen reader acts on, in each way that Orca once spoke badly. */
@ExtendWith(OnEventThread.class)
class SpeechTest {
    @TempDir
    Path home;

    private Desk duel() {
        return new Desk(home, "--name", "Ann", "--versus", "Bob").click("Play");
    }

    private static AccessibleContext stage(Desk desk) {
        return desk.content.front().firstFocus().getAccessibleContext();
    }

    private static AccessibleContext rounds(Desk desk) {
        return Parts.named(desk.content, JList.class, "Rounds so far").getAccessibleContext();
    }

    @Test
    void aDuelsKeysAreAsSecretAsAPassword() {
        assertThat(stage(duel()).getAccessibleRole()).isEqualTo(AccessibleRole.PASSWORD_TEXT);
    }

    @Test
    void theWelcomeIsNotSaidAgainAsANameIsTyped() {
        Desk desk = new Desk(home);
        AccessibleContext name =
                Parts.named(desk.content, JTextField.class, "Name").getAccessibleContext();
        List<Object> said = new ArrayList<>();
        name.addPropertyChangeListener(change -> {
            if (change.getPropertyName().equals(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY)) {
                said.add(change.getNewValue());
            }
        });

        desk.fill("Name", "A").fill("Name", "Ann");

        assertThat(name.getAccessibleDescription()).startsWith("Welcome!");
        assertThat(said).isEmpty();
    }

    @Test
    void aHeadlineIsASentence() {
        assertThat(stage(duel().keys("a")).getAccessibleName()).isEqualTo("Ann has chosen. Your move, Bob.");
    }

    @Test
    void aResultSaysWhoseTurnHasBegun() {
        Desk desk = duel().click("Ann: Use the mouse").click("Paper").keys("l");
        assertThat(stage(desk).getAccessibleName()).endsWith("Ann 2, Bob 0. Ann is choosing. Look away, Bob!");
    }

    @Test
    void theBarsAreNotReadOutAsPercentages() {
        assertThat(Parts.visible(duel().content, JProgressBar.class))
                .hasSize(2)
                .noneMatch(bar -> bar.getAccessibleContext().getAccessibleRole() == AccessibleRole.PROGRESS_BAR);
    }

    @Test
    void aNewRoundDoesNotDrawAttentionToTheList() {
        Desk desk = duel().keys("ak");
        List<String> events = new ArrayList<>();
        rounds(desk).addPropertyChangeListener(event -> events.add(event.getPropertyName()));
        desk.keys("al");
        assertThat(events)
                .isNotEmpty()
                .doesNotContain(
                        AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY,
                        AccessibleContext.ACCESSIBLE_SELECTION_PROPERTY);
    }

    @Test
    void readingOneRowIsNoNewsAboutAnother() {
        AccessibleContext list = rounds(duel().keys("akal"));
        List<Object> events = new ArrayList<>();
        list.getAccessibleChild(0).getAccessibleContext().addPropertyChangeListener(events::add);
        assertThat(list.getAccessibleChild(1).getAccessibleContext().getAccessibleName())
                .startsWith("Round 1");
        assertThat(events).isEmpty();
    }
}
