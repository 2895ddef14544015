package sps.swing.welcome;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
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

    private final Stack face;
    private final String description;
    private boolean beaten;

    /** Takes its number on the ladder, or 0 if it is no rung. */
    OpponentTile(int rung, String title, String description, Drawing.Painter painter) {
        this.description = description;
        Stack words = Stack.column(0)
                .with(
                        new Text(title, TextStyle.STRONG, Ink.TEXT).lines(1),
                        new Text(description, TextStyle.SMALL, Ink.MUTED).lines(1));
        this.face = Stack.row(8)
                .centred()
                .pad(0, 10)
                .fixed(new Text(rung == 0 ? "" : Integer.toString(rung), TextStyle.HEADING, Ink.ACCENT).centred(), 16)
                .with(new Drawing(32, painter))
                .grow(words);
        setLayout(null);
        add(face);
        setOpaque(false);
        setRolloverEnabled(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Controls.named(this, title).getAccessibleContext().setAccessibleDescription(description);
    }

    void markBeaten(boolean won) {
        beaten = won;
        getAccessibleContext().setAccessibleDescription(description + (won ? " You have beaten it." : ""));
        repaint();
    }

    static void paintTick(Graphics2D g, double size) {
        g.scale(size / 100, size / 100);
        g.setColor(Ink.WIN.color());
        g.fill(Brush.disc(50, 50, 50));
        g.setColor(Ink.CARD.color());
        g.setStroke(Sketch.pen(13));
        g.drawPolyline(new int[] {27, 44, 73}, new int[] {52, 68, 34}, 3);
    }

    @Override
    public Dimension getPreferredSize() {
        return scale(new Dimension(160, 39));
    }

    @Override
    public void doLayout() {
        face.setBounds(0, 0, getWidth(), getHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, g -> {
            Brush.card(g, getWidth(), getHeight(), isSelected() || getModel().isRollover() ? Ink.WASH : Ink.CARD);
            if (isSelected() || isFocusOwner()) {
                Brush.frame(g, getWidth(), getHeight(), Ink.ACCENT, isFocusOwner() ? 4 : 2);
            }
            if (beaten) {
                g.translate(getWidth() - scale(27), scale(4));
                paintTick(g, scale(17));
            }
        });
    }
}
