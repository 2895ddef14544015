package sps.swing.match;

import static javax.swing.SwingConstants.CENTER;

import java.awt.Graphics;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import javax.swing.JComponent;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/**
 * The coloured card on which a match is shown: a headline, a scene and a caption. The focus rests here between
 * choices, so that a stray Enter plays nothing and a screen reader speaks each result.
 */
final class Stage extends StagePanel {
    private final Text headline = new Text("", TextStyle.TITLE, Ink.ON_STAGE).aligned(CENTER);
    private final Text caption =
            new Text("", TextStyle.HEADING, Ink.ON_STAGE).aligned(CENTER).lines(2);
    private final Stack scene = Stack.column(0);
    private boolean ringed;

    Stage(int headlineLines) {
        super(0);
        with(Stack.column(0).pad(0, 20).space(14).with(headline.lines(headlineLines)));
        grow(scene);
        fixed(Stack.column(0).pad(4, 20).grow(caption), 44);
        setFocusable(true);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                ring(event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
                        || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD);
            }

            @Override
            public void focusLost(FocusEvent event) {
                ring(false);
            }
        });
    }

    private void ring(boolean shown) {
        ringed = shown;
        repaint();
    }

    void present(String title, Ink ink, JComponent picture, String words) {
        headline.say(title, ink);
        caption.say(words, Ink.ON_STAGE);
        scene.removeAll();
        scene.grow(picture);
        revalidate();
        repaint();
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (ringed) {
            Brush.with(graphics, g -> Brush.frame(g, getWidth(), getHeight(), Ink.TEXT, 3));
        }
    }
}
