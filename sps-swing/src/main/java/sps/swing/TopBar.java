package sps.swing;

import com.formdev.flatlaf.FlatLaf;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Theme;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Switch;
import sps.swing.widget.Text;

/** The title, and what can be reached from every screen by a function key. */
final class TopBar extends Stack {
    private final Switch animation;

    TopBar(boolean animated, Navigator navigator, Runnable rules, Runnable hallOfFame, Runnable players) {
        super(Axis.ROW, 4);
        BackgroundFiles files = navigator.files();
        this.animation = new Switch(
                "Animation", animated, on -> files.remember(stored -> stored.withAnimation(on), navigator::warn));
        Switch dark = new Switch("Dark", FlatLaf.isLafDark(), on -> {
            Theme.of(on).install();
            FlatLaf.updateUI();
            files.remember(stored -> stored.withDark(on), navigator::warn);
        });
        centred().with(new Drawing(32, Emblems::logo)).space(1);
        grow(new Text(Wording.TITLE, TextStyle.HEADING).lines(1));
        offer(Controls.quietButton("Rules", "F1", rules), "F1");
        offer(Controls.quietButton("Hall of fame", "F2", hallOfFame), "F2");
        offer(Controls.quietButton("Players", "F5", players), "F5");
        offer(dark, "F3");
        space(1);
        offer(animation, "F4");
    }

    private void offer(AbstractButton button, String key) {
        button.setRequestFocusEnabled(false);
        button.setToolTipText(button.getText() + " (" + key + ")");
        Controls.bind(this, JComponent.WHEN_IN_FOCUSED_WINDOW, key, () -> button.doClick(0));
        with(button);
    }

    boolean isAnimated() {
        return animation.isSelected();
    }
}
