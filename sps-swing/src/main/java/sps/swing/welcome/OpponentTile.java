package sps.swing.welcome;

import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Shape;
import javax.swing.JRadioButton;
import sps.swing.art.Brush;
import sps.swing.art.Drawing;
import sps.swing.art.Sketch;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** One answer to "against whom?": a rung's number, a picture, a name, and what that opponent does. */
final class OpponentTile extends JRadioButton {
    private final String description;
    private final Drawing beaten = tick(17);

    OpponentTile(String rung, String title, String description, Drawing.Painter painter) {
        this.description = description;
        Stack words = Stack.column(0)
                .with(new Text(title, TextStyle.STRONG).lines(1))
                .with(new Text(description, TextStyle.SMALL).lines(1));
        Text number = new Text(rung, TextStyle.HEADING, Ink.ACCENT).centred();
        Stack face = Stack.row(8).centred().pad(0, 8).fixed(number, 16);
        setLayout(new BorderLayout());
        add(face.with(new Drawing(32, painter)).grow(words).with(beaten));
        setOpaque(false);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Controls.named(this, title).markBeaten(false);
    }

    void markBeaten(boolean won) {
        beaten.setVisible(won);
        getAccessibleContext().setAccessibleDescription(description + (won ? " You have beaten it." : ""));
    }

    static Drawing tick(int preferredSize) {
        return new Drawing(preferredSize, (g, size) -> {
            g.scale(size / 100, size / 100);
            Brush.fill(g, Ink.WIN.color(), Brush.disc(50, 50, 50));
            Shape outline = Sketch.startAt(27, 52).line(44, 68).line(73, 34);
            Brush.draw(g, Ink.CARD.color(), 13, outline);
        });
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
