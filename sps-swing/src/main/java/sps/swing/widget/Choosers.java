package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.io.File;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileView;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;

/** Asks for a file, starting in the folder of the last one. */
public final class Choosers {
    private static File folder = new File(System.getProperty("user.dir"));

    private Choosers() {}

    /** Asks for one to read. The focus then goes back to a component. */
    public static Optional<File> open(String title, JComponent over) {
        return ask(title, over, chooser -> chooser.showOpenDialog(over.getTopLevelAncestor()));
    }

    /** Asks for one to write, suggesting a name. */
    public static Optional<File> save(String title, String name, JComponent over) {
        return ask(title, over, chooser -> {
            chooser.setSelectedFile(new File(folder, name));
            return chooser.showSaveDialog(over.getTopLevelAncestor());
        });
    }

    private static Optional<File> ask(String title, JComponent over, ToIntFunction<JFileChooser> show) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setPreferredSize(scale(new Dimension(660, 420)));
        chooser.setFileView(new PlainNames());
        int answer = show.applyAsInt(chooser);
        // Not every desktop hands the focus back.
        over.requestFocus();
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile());
    }

    /** The chooser would draw a file called {@code <html>…} as HTML; an invisible first character stops that. */
    public static final class PlainNames extends FileView {
        @Override
        public @Nullable String getName(File file) {
            return BasicHTML.isHTMLString(file.getName()) ? "\u200B" + file.getName() : null;
        }
    }
}
