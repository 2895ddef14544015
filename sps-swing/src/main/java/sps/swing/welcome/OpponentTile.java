package sps.swing.welcome;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import javax.swing.JRadioButton;
import sps.swing.art.Brush;
import sps.swing.art.Drawing;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** One answer to "against whom?": a picture, a name, and what that opponent does. */
final class OpponentTile extends JRadioButton {
    /** A narrower tile keeps its room for the words. */
    private static final int NARROWEST_WITH_PICTURE = 200;

    private final Drawing picture;
    private final Stack face;

    OpponentTile(String title, String description, Drawing.Painter painter) {
        this.picture = new Drawing(44, painter);
        Stack words = Stack.column(1)
                .with(
                        new Text(title, TextStyle.STRONG, Ink.TEXT).lines(1),
                        new Text(description, TextStyle.SMALL, Ink.MUTED).lines(2));
        this.face = Stack.row(10).centred().pad(2, 10).with(picture).grow(words);
        setLayout(null);
        add(face);
        setOpaque(false);
        setRolloverEnabled(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Controls.named(this, title).getAccessibleContext().setAccessibleDescription(description);
    }

    @Override
    public Dimension getPreferredSize() {
        return scale(new Dimension(160, 58));
    }

    @Override
    public void doLayout() {
        picture.setVisible(getWidth() >= scale(NARROWEST_WITH_PICTURE));
        face.setBounds(0, 0, getWidth(), getHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, g -> {
            Brush.card(g, getWidth(), getHeight(), isSelected() || getModel().isRollover() ? Ink.WASH : Ink.CARD);
            if (isSelected() || isFocusOwner()) {
                Brush.frame(g, getWidth(), getHeight(), Ink.ACCENT, isFocusOwner() ? 4 : 2);
            }
        });
    }
}
