package sps.swing;

import com.google.common.base.Suppliers;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import sps.core.host.Records;
import sps.core.rules.Rules;
import sps.options.WindowOptions;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Preferences;
import sps.swing.flow.PreferencesFile;

/** The inside of the window without a display, with files handled at once. */
public final class Desk {
    /** As the engine writes it, which is read several times as fast as typed text. */
    private static final Supplier<String> LARGEST_TABLE = Suppliers.memoize(Desk::largestRing);

    public final WindowContent content;
    public boolean closed;

    public Desk(Path home, String... args) {
        this(home, Runnable::run, args);
    }

    /** Takes where the files are handled, so that a test can hold their answers back. */
    public Desk(Path home, Executor disk, String... args) {
        WindowOptions flags = Flags.parse(args);
        BackgroundFiles files = new BackgroundFiles(Records.in(home), disk, Runnable::run);
        Preferences preferences = PreferencesFile.read(Records.in(home)).under(flags);
        content = new WindowContent(
                flags.setup(Records.in(home).savedTables()::preview),
                preferences.animated(),
                files,
                () -> closed = true);
        content.opened();
    }

    /** Writes a ring of 101 shapes, too many for each to have a key. */
    public static Path largestTable(Path folder) {
        return write(folder.resolve("large.txt"), LARGEST_TABLE.get());
    }

    private static String largestRing() {
        List<String> names = new ArrayList<>();
        for (String noun : "Dragon Tree Wolf Moon Axe Cloud Bicycle Whale Castle Comet".split(" ")) {
            for (String colour : "Amber Brass Coral Dusty Ember Frost Green Hazel Ivory Jade Khaki".split(" ")) {
                names.add(colour + " " + noun);
            }
        }
        StringBuilder text = new StringBuilder("shapes: " + String.join(", ", names.subList(0, 101)) + "\n");
        for (int winner = 0; winner < 101; winner++) {
            for (int step = 1; step <= 50; step++) {
                text.append(names.get(winner) + " outwits " + names.get((winner + step) % 101) + "\n");
            }
        }
        return Rules.parse(text.toString()).text();
    }

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Desk click(String name) {
        Parts.named(content, AbstractButton.class, name).doClick(0);
        return this;
    }

    /** Goes from the welcome to a party's set-up, with names that are to stay in their order. */
    public Desk gather(List<String> names) {
        return click("Friends")
                .click("A party or a knockout…")
                .fill("Names, one a line", String.join("\n", names))
                .click("Draw by lot");
    }

    public Desk keys(String keys) {
        keys.chars()
                .mapToObj(Character::toString)
                .forEach(key -> content.front().key(key, key.toUpperCase(Locale.ROOT)));
        return this;
    }

    public Desk fill(String field, String text) {
        Parts.named(content, JTextComponent.class, field).setText(text);
        return this;
    }

    public Desk enter(String field, String text) {
        Parts.named(fill(field, text).content, JTextField.class, field).postActionEvent();
        return this;
    }

    /** Picks an entry by its label, or else by its value. */
    public Desk pick(String list, String item) {
        JComboBox<?> combo = Parts.named(content, JComboBox.class, list);
        int labelled = labels(combo).indexOf(item);
        combo.setSelectedItem(labelled < 0 ? item : combo.getItemAt(labelled));
        return this;
    }

    public String picked(String list) {
        return entries(list).get(Parts.named(content, JComboBox.class, list).getSelectedIndex());
    }

    public List<String> entries(String list) {
        JComboBox<?> combo = Parts.named(content, JComboBox.class, list);
        return labels(combo);
    }

    private static <T> List<String> labels(JComboBox<T> combo) {
        return IntStream.range(0, combo.getItemCount())
                .mapToObj(i -> combo.getRenderer()
                        .getListCellRendererComponent(new JList<>(), combo.getItemAt(i), i, false, false))
                .map(cell -> ((JLabel) cell).getText())
                .toList();
    }

    /** Picks a row of the table in view. */
    public Desk row(int row) {
        Parts.visible(content, JTable.class).get(0).changeSelection(row, 0, false, false);
        return this;
    }

    /** Presses a key that is bound to what has the focus, or to the screen. */
    public Desk press(String key) {
        for (JComponent part :
                List.of(content.front().firstFocus(), content.front().body())) {
            Action action = part.getActionMap().get(key);
            if (action != null) {
                action.actionPerformed(new ActionEvent(part, ActionEvent.ACTION_PERFORMED, key));
                break;
            }
        }
        return this;
    }

    /** Opens a row of the table in view. */
    public Desk open(int row) {
        return row(row).press("ENTER");
    }

    public String text(String field) {
        return Parts.named(content, JTextField.class, field).getText();
    }

    public List<String> buttons() {
        return Parts.visible(content, AbstractButton.class).stream()
                .map(button -> button.getAccessibleContext().getAccessibleName())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public List<String> words() {
        return Parts.words(content);
    }

    public List<String> rows() {
        return Parts.rows(content);
    }
}
