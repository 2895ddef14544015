package sps.swing.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.text.JTextComponent;
import sps.swing.art.Keycap;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** Swing's own controls, set up the same way everywhere: named for screen readers, and with HTML switched off. */
public final class Controls {
    private Controls() {}

    /** Starts a screen's card, with its title and a line beneath that. */
    public static Stack card(String title, String subtitle) {
        Stack heading =
                Stack.column(2).with(new Text(title, TextStyle.TITLE), new Text(subtitle, TextStyle.BODY, Ink.MUTED));
        return Stack.column(10).card().pad(16, 20).with(heading);
    }

    /** Labels any kind of button with plain text. */
    public static <B extends AbstractButton> B labelled(B button, String label, TextStyle style) {
        button.putClientProperty("html.disable", true);
        button.setText(label);
        button.setOpaque(false);
        return style.on(button);
    }

    /** Makes a button that shows its key. */
    public static Button button(String label, String key, Runnable action) {
        Button button = new Button(label, action);
        button.setIcon(new Keycap(key));
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        button.getAccessibleContext().setAccessibleDescription("Key " + key);
        return button;
    }

    /** A button without a border, for what is not the main business of a screen. */
    public static Button quietButton(String label, String key, Runnable action) {
        Button button = button(label, key, action);
        TextStyle.BODY.on(button);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** Has a key act while a component has the focus. */
    public static void bind(JComponent component, String key, Runnable action) {
        bind(component, JComponent.WHEN_FOCUSED, key, action);
    }

    /** Has a key act, under one of {@link JComponent}'s conditions. */
    public static void bind(JComponent component, int condition, String key, Runnable action) {
        component.getInputMap(condition).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    /** Acts when a button of a group goes down, by a click or by the arrows. */
    public static void onSelect(AbstractButton button, Runnable action) {
        button.addItemListener(event -> {
            if (button.isSelected()) {
                action.run();
            }
        });
    }

    /** Has the arrows move the focus about a grid of controls. */
    public static void moveByArrows(List<? extends JComponent> grid, int columns) {
        for (JComponent part : grid) {
            Map.of("LEFT", -1, "RIGHT", 1, "UP", -columns, "DOWN", columns)
                    .forEach((key, step) -> bind(part, key, () -> {
                        int place = grid.indexOf(part) + step;
                        if (place >= 0 && place < grid.size()) {
                            grid.get(place).requestFocusInWindow();
                        }
                    }));
        }
    }

    /** Makes a text field. */
    public static JTextField field(String name, String text, String placeholder) {
        JTextField field = new JTextField(text, 1);
        TextStyle.BODY.on(field);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        return named(field, name);
    }

    /** Acts whenever a field's text changes. */
    public static void onEdit(JTextComponent field, Runnable action) {
        // Each insertion and removal is one of these, but for letters that an input method is still composing.
        field.getDocument().addUndoableEditListener(edit -> action.run());
    }

    /** Acts on each press of the mouse on a component. */
    public static void onPress(JComponent component, Consumer<MouseEvent> action) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                action.accept(event);
            }
        });
    }

    /** Makes an empty list to pick from. */
    public static <T> JComboBox<T> combo(String name, Function<T, String> label) {
        DefaultListCellRenderer cell = new DefaultListCellRenderer();
        cell.putClientProperty("html.disable", true);
        JComboBox<T> combo = new JComboBox<>();
        combo.setRenderer((list, item, index, selected, focused) -> cell.getListCellRendererComponent(
                list, item == null ? "" : label.apply(item), index, selected, focused));
        TextStyle.BODY.on(combo);
        return named(combo, name);
    }

    /** Returns what is picked in a list. */
    public static <T> T selected(JComboBox<T> combo) {
        return combo.getItemAt(combo.getSelectedIndex());
    }

    /** Gives a component its name for screen readers. */
    public static <C extends JComponent> C named(C component, String name) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }
}
