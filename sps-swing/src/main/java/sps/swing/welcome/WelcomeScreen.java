package sps.swing.welcome;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.swing.flow.Evening;
import sps.swing.flow.Screens;
import sps.swing.flow.Setup;
import sps.swing.flow.Shelf;
import sps.swing.screen.Instructions;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.Type;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The first screen: brief instructions, and the form that starts a contest. */
public final class WelcomeScreen implements Screen {
    private final Screens screens;
    private final Shelf shelf;
    private final SetupForm form;
    private final Stack body;

    /** Fills the form in from a set-up. */
    public WelcomeScreen(Setup setup, Screens screens, Shelf shelf) {
        this.screens = screens;
        this.shelf = shelf;
        Instructions instructions = new Instructions(setup.preview());
        this.form = new SetupForm(setup, shelf, changed -> instructions.explain(changed.preview()));
        form.refresh();
        Stack sheet = Stack.column(0)
                .pad(0, 10)
                .fixed(new Text("Welcome", Type.TITLE, Ink.TEXT), 44)
                .spring()
                .stretch(form, 4)
                .spring();
        JComponent play = Stack.row(0).pad(0, 10).grow(new Button("Play", this::start).primary());
        this.body = instructions.beside(
                Stack.column(6).card().pad(14, 12).grow(new Scroller(sheet)).fixed(play, 46));
        Controls.bind(body, JComponent.WHEN_IN_FOCUSED_WINDOW, "ENTER", this::start);
    }

    private void start() {
        Evening.begin(screens, shelf, form.read()).keySet().stream().findFirst().ifPresent(form::focus);
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return form.firstField();
    }

    @Override
    public Game game() {
        return form.read().preview();
    }
}
