package sps.swing.welcome;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Evening;
import sps.swing.flow.Navigator;
import sps.swing.screen.Instructions;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The first screen: brief instructions, and the form that starts a contest. */
public final class WelcomeScreen implements Screen {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final SetupForm form;
    private final Stack body;

    /** Fills the form in from a set-up. */
    public WelcomeScreen(Setup setup, Navigator navigator, BackgroundFiles files) {
        this.navigator = navigator;
        this.files = files;
        Instructions instructions = new Instructions(setup.game());
        this.form = new SetupForm(setup, files, changed -> instructions.explain(changed.game()));
        form.refresh();
        Stack sheet = Stack.column(0)
                .pad(0, 10)
                .fixed(new Text("Welcome", TextStyle.TITLE, Ink.TEXT), 44)
                .spring()
                .stretch(form, 4)
                .spring();
        JComponent play = Stack.row(0).pad(0, 10).grow(new Button("Play", this::start).primary());
        this.body = instructions.beside(
                Stack.column(6).card().pad(14, 12).grow(new Scroller(sheet)).fixed(play, 46));
        Controls.bind(body, JComponent.WHEN_IN_FOCUSED_WINDOW, "ENTER", this::start);
    }

    private void start() {
        Evening.begin(navigator, files, form.read()).keySet().stream()
                .findFirst()
                .ifPresent(form::focus);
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
        return form.read().game();
    }
}
