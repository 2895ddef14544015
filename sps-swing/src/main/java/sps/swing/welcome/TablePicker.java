package sps.swing.welcome;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileView;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.records.NamedRules;
import sps.core.rules.Rules;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** Picks a rule table: the game's own, a built-in one, or one from a file. */
public final class TablePicker extends Stack {
    private static final String OWN = "The game’s own";
    private static final String STANDARD = "standard";

    private final JComboBox<Object> list = Controls.combo("Rules", Object.class, Object::toString);
    private @Nullable File folder;

    TablePicker(Consumer<Path> open) {
        super(Axis.ROW, 4);
        list.addItem(OWN);
        // A built-in table is listed by name, and made only when it is picked.
        Rules.builtInNames().forEach(list::addItem);
        JButton browse = new Button("Open file…", () -> chooseFile().ifPresent(open));
        TextStyle.BODY.on(browse);
        grow(list).with(browse);
    }

    private Optional<Path> chooseFile() {
        JFileChooser chooser = new JFileChooser(folder == null ? new File(System.getProperty("user.dir")) : folder);
        chooser.setDialogTitle("Open a rule table");
        chooser.setPreferredSize(scale(new Dimension(660, 420)));
        chooser.setFileView(new PlainNames());
        int answer = chooser.showOpenDialog(getTopLevelAncestor());
        // Not every desktop hands the focus back.
        list.requestFocus();
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    /** Selects a table. One from a file takes the place of the file that was opened before. */
    void select(NamedRules table) {
        if (isBuiltIn(table)) {
            list.setSelectedItem(table.name());
            return;
        }
        Object before = list.getItemAt(list.getItemCount() - 1);
        list.addItem(table);
        list.setSelectedItem(table);
        if (before instanceof NamedRules) {
            list.removeItemAt(list.getItemCount() - 2);
        }
    }

    static boolean isBuiltIn(NamedRules table) {
        return Rules.builtInNames().contains(table.name())
                && Rules.named(table.name()).equals(table.rules());
    }

    /** Leaves the standard table out of the list for a game whose own it is. */
    void fitTo(Game game) {
        boolean listed = STANDARD.equals(list.getItemAt(1));
        boolean repeated = game.rules().equals(Rules.named(STANDARD));
        if (listed && repeated) {
            // If it was selected, the entry before it takes over, which is the game's own.
            list.removeItemAt(1);
        } else if (!listed && !repeated) {
            list.insertItemAt(STANDARD, 1);
        }
    }

    Optional<NamedRules> selected() {
        Object item = Controls.selected(list);
        if (item instanceof NamedRules file) {
            return Optional.of(file);
        }
        return item.equals(OWN) ? Optional.empty() : Optional.of(NamedRules.open(item.toString()));
    }

    JComboBox<?> combo() {
        return list;
    }

    /** The chooser would draw a file called {@code <html>…} as HTML; an invisible first character stops that. */
    public static final class PlainNames extends FileView {
        @Override
        public @Nullable String getName(File file) {
            return BasicHTML.isHTMLString(file.getName()) ? "\u200B" + file.getName() : null;
        }
    }
}
